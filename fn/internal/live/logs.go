package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"

	"github.com/rolefit/rolefit/fn/internal/evidence"
	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/load"
	"github.com/rolefit/rolefit/fn/internal/load/cluster"
	"github.com/rolefit/rolefit/fn/internal/model"
)

const (
	// Replicas mostly log the same. Several are read, since only a leader may make the requests.
	podsPerWorkload = 5
	maxLogs         = 200
	logsAtOnce      = 8
)

// podLog is one log to read, and then what came of it.
type podLog struct {
	cluster.Container
	pod   *object
	log   evidence.Log
	isCut bool
	err   error
}

func (l *podLog) name() string {
	name := "pod/" + l.Pod + "/" + l.Name
	if l.Previous {
		name += "/previous"
	}
	return name
}

// chooseLogs takes the pods that fail first, and counts those that it leaves out.
func (s *snapshot) chooseLogs(all []*object) (logs []*podLog, leftOut int) {
	all = slices.Clone(all)
	slices.SortStableFunc(all, func(a, b *object) int { return b.trouble() - a.trouble() })
	taken := map[model.Object]int{}
	for _, pod := range all {
		lineage, own := s.lineage(pod), logsOf(pod)
		if own == nil {
			continue
		}
		if taken[lineage[len(lineage)-1]]++; taken[lineage[len(lineage)-1]] > podsPerWorkload || len(logs) >= maxLogs {
			leftOut++
		} else {
			logs = append(logs, own...)
		}
	}
	return logs, leftOut
}

func (o *object) containers() []containerStatus {
	status := cmp.Or(o.Status, &status{})
	return slices.Concat(status.InitContainerStatuses, status.ContainerStatuses)
}

// trouble ranks a pod: 2 if it is not ready, 1 if it has restarted, and else 0.
func (o *object) trouble() (rank int) {
	for _, c := range o.containers() {
		if !c.Ready && o.Status.Phase != "Succeeded" {
			return 2
		} else if c.RestartCount > 0 {
			rank = 1
		}
	}
	return rank
}

// logsOf leaves out a container that has not run. For one that waits to restart, the kubelet
// has only the previous log.
func logsOf(pod *object) (logs []*podLog) {
	for _, c := range pod.containers() {
		add := func(previous bool) {
			logs = append(logs, &podLog{Container: cluster.Container{Namespace: pod.Metadata.Namespace, Pod: pod.Metadata.Name, Name: c.Name, Previous: previous}, pod: pod})
		}
		if c.State.Running != nil || c.State.Terminated != nil {
			add(false)
		}
		if c.LastState.Terminated != nil {
			add(true)
		}
	}
	return logs
}

// readLogs adds the selection's logs and events to the input, and returns how many logs it read.
func (s *session) readLogs(ctx context.Context, in *fit.Input, sel selection) (read int, _ error) {
	logs, leftOut := s.chooseLogs(sel.pods)
	if leftOut > 0 {
		s.note(fmt.Sprintf("the logs of %d more pods were not read, since the limits are %d pods of a workload and %d logs", leftOut, podsPerWorkload, maxLogs))
	}
	wordings := load.Wordings(in.Catalog)
	s.fetch(ctx, logs, wordings)
	var cut, failed []string
	var failure error
	for _, l := range logs {
		if l.err != nil {
			failed, failure = append(failed, l.name()), cmp.Or(failure, l.err)
			continue
		}
		if read++; l.isCut {
			cut = append(cut, l.name())
		}
		for i := range l.log.Denials {
			l.log.Denials[i].PodUser = cluster.UserOf(l.pod.account())
		}
		if sel.target == nil { // any web server logs a 403
			l.log.Refusals, l.log.Excerpts = 0, nil
		}
		in.Logs, s.sources[l.name()] = append(in.Logs, l.log), []string{"logs", l.Pod, "-c", l.Name}
		if l.Previous {
			s.sources[l.name()] = append(s.sources[l.name()], "--previous")
		}
	}
	if failed != nil {
		s.note(fmt.Sprintf("%s could not be read: %v", someOf(failed), failure))
	}
	if cut != nil {
		s.note(fmt.Sprintf("only the end of %s was read, since the limits are %d lines and %d MiB", someOf(cut), cluster.LogLines, cluster.LogBytes>>20))
	}
	return read, s.readEvents(ctx, in, sel, wordings)
}

func someOf(logs []string) string {
	if len(logs) == 1 {
		return "the log " + logs[0]
	}
	return fmt.Sprintf("the log %s and %d more", logs[0], len(logs)-1)
}

// fetch gives up on the rest after a request that got no answer, so that a slow server costs one time limit.
func (s *session) fetch(ctx context.Context, logs []*podLog, wordings []evidence.ProgramWording) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var readers sync.WaitGroup
	slots := make(chan struct{}, logsAtOnce)
	for _, l := range logs {
		slots <- struct{}{}
		readers.Go(func() {
			defer func() { <-slots }()
			if l.err = context.Cause(ctx); l.err != nil {
				return
			}
			l.err = l.read(ctx, s.client, wordings)
			if _, answered := errors.AsType[*cluster.StatusError](l.err); l.err != nil && !answered {
				stop(l.err)
				l.err = context.Cause(ctx)
			}
		})
	}
	readers.Wait()
}

// read asks again for fewer lines if the limit on bytes has cut off the newest.
func (l *podLog) read(ctx context.Context, c *cluster.Client, wordings []evidence.ProgramWording) error {
	for lines, tries := cluster.LogLines, 1; ; tries++ {
		var size counter
		err := c.Log(ctx, l.Container, lines, func(body io.Reader) (err error) {
			l.log, err = evidence.Read(l.name(), io.TeeReader(body, &size), wordings...)
			return err
		})
		l.isCut = l.isCut || size.lines >= lines || size.bytes >= cluster.LogBytes
		if lines = size.lines / 2; err != nil || size.bytes < cluster.LogBytes || lines == 0 || tries == 3 {
			return err
		}
	}
}

type counter struct{ bytes, lines int }

func (c *counter) Write(text []byte) (int, error) {
	c.bytes, c.lines = c.bytes+len(text), c.lines+bytes.Count(text, []byte("\n"))
	return len(text), nil
}

type event struct {
	Type, Message  string
	InvolvedObject model.Object
}

// readEvents reads the warnings about the selection. A pod that was refused has no log, and its
// ReplicaSet or Job has the event.
func (s *session) readEvents(ctx context.Context, in *fit.Input, sel selection, wordings []evidence.ProgramWording) error {
	var text strings.Builder
	err := cluster.List(ctx, s.client, resource{"v1", "Event"}.path(s.namespace), func(e *event) {
		about := e.InvolvedObject
		if i := strings.LastIndexByte(about.Name, '-'); about.Kind == "ReplicaSet" && i > 0 {
			about.Kind, about.Name = "Deployment", about.Name[:i]
		}
		if e.Type == "Warning" && (sel.target == nil || sel.objects[about]) && text.Len() < cluster.LogBytes {
			text.WriteString(strings.ReplaceAll(e.Message, "\n", " ") + "\n")
		}
	})
	if cluster.Is(err, http.StatusForbidden) {
		s.forbidden, err = append(s.forbidden, "events"), nil
	}
	if err != nil {
		return err
	}
	log, err := evidence.Read("events", strings.NewReader(text.String()), wordings...)
	log.Refusals, log.Excerpts = 0, nil // a probe or a registry answers 403 too
	in.Logs, s.sources[log.Name] = append(in.Logs, log), []string{"get", "events"}
	return err
}
