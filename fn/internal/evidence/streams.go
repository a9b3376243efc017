package evidence

import (
	"net/http"
	"slices"
	"strings"
)

// maxStreams bounds how many streams are remembered at once.
const maxStreams = 4096

// streams pairs a refused WebSocket (get on pods/exec) with the SPDY request
// (create) that kubectl then falls back to. An export may list either first.
type streams struct {
	order  []*stream
	byName map[string]*stream
}

type stream struct {
	refused  Denial
	last     occasion
	fellBack bool
}

func newStreams() streams { return streams{byName: map[string]*stream{}} }

// hold notes a request for a stream, and reports whether it keeps the denial
// back until flush.
func (s *streams) hold(e *auditEvent, d Denial, denied bool, found *tally) bool {
	asked := e.request()
	if !slices.Contains([]string{"pods/exec", "pods/attach", "pods/portforward"}, asked.Resource) {
		return false
	}
	refused := denied && d.Cause == RBAC && d.Verb == "get" && d.Resource == asked.Resource
	code := e.ResponseStatus.value.Code
	allowed := !denied && asked.Verb == "create" &&
		(e.Annotations.value[decisionKey] == "allow" || code == http.StatusSwitchingProtocols)
	// The user agent keeps apart a client of the same account that has no fallback.
	key := strings.Join([]string{asked.User, asked.Resource, asked.Namespace, asked.Name, e.UserAgent}, "\x00")
	if !refused && !allowed || len(key) > 2*maxValue {
		return false
	}
	st := s.byName[key]
	if st == nil {
		if len(s.order) == maxStreams {
			s.flush(found)
		}
		st = &stream{}
		s.byName[key], s.order = st, append(s.order, st)
	}
	if allowed {
		st.fellBack = true
		return false
	}
	if st.refused.Count == 0 {
		st.refused = detached(validated(d))
	}
	if when := e.occasion(d.Line); when != st.last {
		st.refused.Count++
		st.last = when
	}
	return true
}

func (s *streams) flush(found *tally) {
	for _, st := range s.order {
		if st.refused.Count == 0 {
			continue
		}
		if st.fellBack {
			st.refused.Cause = ExecFallback
		}
		found.add(st.refused, st.last)
	}
	*s = newStreams()
}
