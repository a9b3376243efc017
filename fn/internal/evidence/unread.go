package evidence

import (
	"bytes"
	"slices"
)

// Unread is a part of a log that may hold denials, and was not understood.
type Unread struct {
	// Line is the first line of its kind.
	Line int
	// Problem is a lower-case phrase, and Remedy says what to do.
	Problem, Remedy string
}

const exportAsJSON = "Export the events as JSON: aws logs filter-log-events --output json, " +
	"gcloud logging read --format=json, or az monitor log-analytics query --output json."

var (
	nulBytes = Unread{
		Problem: "it contains NUL bytes, so a part of it is binary, or UTF-16 without a byte order mark",
		Remedy:  "Save the whole log as UTF-8. Windows PowerShell's >> appends UTF-16: use Out-File -Append -Encoding utf8.",
	}
	appendedUTF8 = Unread{
		Problem: "it starts as UTF-16, and UTF-8 was appended to it",
		Remedy:  "Pass the two parts as separate logs, or write the whole log as UTF-8.",
	}
	legacyAudit = Unread{
		Problem: "it is an audit log written with --audit-log-format=legacy, and a line lacks the user, the request or the response",
		Remedy:  "Start the API server with --audit-log-format=json, or pass the workload's own log.",
	}
	tableAudit  = Unread{Problem: "it contains audit events as a Log Analytics table that is not the whole file", Remedy: exportAsJSON}
	csvAudit    = Unread{Problem: "it contains audit events as CSV or TSV, with columns that are not known", Remedy: exportAsJSON}
	yamlAudit   = Unread{Problem: "it contains audit events as YAML, but not one valid document for each event", Remedy: exportAsJSON}
	brokenAudit = Unread{Problem: "it contains an audit event that is cut off, too large, or not in the API server's JSON form", Remedy: exportAsJSON}
)

// unread notes what the next stage cannot make sense of. Audit events that were
// read do not get this far, so any trace of one is an event that was not.
type unread struct {
	next  stage
	found []Unread
	// utf16 is set if the log was decoded from that.
	utf16 bool
	// Each kind is noted once.
	nul, appended, audit bool
}

func (u *unread) write(p piece) {
	if !u.nul && bytes.IndexByte(p.text, 0) >= 0 {
		u.nul = true
		u.found = append(u.found, Unread{p.line, nulBytes.Problem, nulBytes.Remedy})
	}
	if u.utf16 && !u.appended && holdsPairedASCII(p.text) {
		u.appended = true
		u.found = append(u.found, Unread{p.line, appendedUTF8.Problem, appendedUTF8.Remedy})
	}
	if !u.audit {
		var format Unread
		if format, u.audit = auditFormat(p.text); u.audit {
			u.found = append(u.found, Unread{p.line, format.Problem, format.Remedy})
		}
	}
	u.next.write(p)
}

func (u *unread) close() { u.next.close() }

// holdsPairedASCII reports whether words in ASCII were decoded as UTF-16, two
// bytes to a character. Chinese and Japanese have such characters, but no long run.
func holdsPairedASCII(line []byte) bool {
	const long = 24
	isText := func(b rune) bool { return b >= ' ' && b <= '~' }
	run, spaced := 0, false
	for _, r := range string(line) {
		if !isText(r>>8) || !isText(r&0xff) {
			run, spaced = 0, false
		} else if run, spaced = run+1, spaced || r>>8 == ' ' || r&0xff == ' '; run >= long && spaced {
			return true
		}
	}
	return false
}

// auditFormat names the format of a line that is part of an audit log.
func auditFormat(line []byte) (Unread, bool) {
	has := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return bytes.Contains(line, []byte(mark)) })
	}
	starts := func(keys ...string) bool {
		text := bytes.TrimLeft(line, " -")
		return slices.ContainsFunc(keys, func(key string) bool { return bytes.HasPrefix(text, []byte(key)) })
	}
	switch {
	case has(`AUDIT: id=`):
		return legacyAudit, true
	case starts("auditID: ", "AuditId: ", "methodName: io.k8s.", decisionKey+": "):
		return yamlAudit, true
	case has(`"ObjectRef"`) && has(`"name"`):
		return tableAudit, true
	case !has("io/decision", "io_decision", "protoPayload.", "objectRef.resource") && (!has("bjectRef") || !has("esponseStatus")):
		return Unread{}, false
	case has(`"{""`) || !has("{", `":`) && has(",", "\t", ";"):
		return csvAudit, true
	}
	return brokenAudit, true
}
