package evidence

import (
	"bytes"
	"slices"
	"strings"
)

// This file reads a refusal that a client logged as a status and an address,
// without the server's message.

// How far from an address its method and its status are looked for.
const statusBefore, statusAfter = 300, 600

var (
	apiPaths = newPhrases("/api/v1/", "/apis/")
	// statusLabels stand before an HTTP status.
	statusLabels = flattenAll("code", "status", "response", "reason", "message", "error", "exception", "returned", "received", "got", "with", "failed",
		"http", "http/1.0", "http/1.1", "http/2", "http/2.0")
	// otherUsers show that a record is a server's, or that the request was made as someone else.
	otherUsers = newPhrases("auditID", "AUDIT: id=", "objectRef", "protoPayload", "httplog.go", "Impersonate-")
	// proxyWords show that a proxy refused to connect, so that no request was sent.
	proxyWords = newPhrases("tunnel", "proxyconnect", "ProxyError", "proxy returns", "from proxy", "to proxy")
	// refusalLeads are how Java and Python's requests tie a status to the address that follows.
	refusalLeads = flattenAll("403 for URL:", "Forbidden for url:")

	transportLog    = flatten("round_trippers.go")
	transportStatus = flattenAll("] Response Status:", `] "Response" status=`)
)

// holds403 reports whether a line has that number as a word, and not as part of a
// time, a duration or a source position.
func holds403(line []byte) (at int, found bool) {
	for {
		n := bytes.Index(line[at:], []byte("403"))
		if n < 0 {
			return 0, false
		}
		at += n
		before, after := line[:at], line[at+3:]
		joinedBefore := at > 0 && (isAlnum(line[at-1]) || at > 1 && isAlnum(line[at-2]) && strings.IndexByte(".-/", line[at-1]) >= 0) && !endsInLabelOrEscape(before) ||
			at > 3 && shaped(string(before[at-4:]), ":00,") || bytes.HasSuffix(before, []byte(".go:"))
		joinedAfter := len(after) > 0 && isAlnum(after[0]) || len(after) > 1 && after[0] == '.' && isDigit(after[1]) ||
			bytes.HasPrefix(after, []byte(" ms")) || bytes.HasPrefix(after, []byte(" milli"))
		if !joinedBefore && !joinedAfter {
			return at, true
		}
		at += len("403")
	}
}

// endsInLabelOrEscape reports whether a number that adjoins a text is still a word of its
// own: after HTTP, after a colour code, or after an escape such as \n.
func endsInLabelOrEscape(text []byte) bool {
	text = text[max(0, len(text)-maxEscape):]
	if bytes.ContainsAny(text, "\x1b\\") {
		if text = []byte(plain(string(text))); len(text) == 0 || !isAlnum(text[len(text)-1]) && strings.IndexByte(".-/", text[len(text)-1]) < 0 {
			return true
		}
	}
	label := bytes.TrimRight(text, ".-/")
	return slices.ContainsFunc([]string{"http", "status", "code", "error"}, func(l string) bool {
		return bytes.EqualFold(label[max(0, len(label)-len(l)):], []byte(l))
	})
}

// refusedAddresses returns the API requests that stand beside a 403, in records
// that hold none of the messages.
func (p *page) refusedAddresses(messages []message) []message {
	var addresses []address
	for kind, end := range apiPaths.all(p.flat) {
		if n := len(addresses); n == 0 || end > addresses[n-1].to {
			addresses = append(addresses, p.addressAt(end-len(apiPaths.list[kind])))
		}
	}
	if addresses == nil {
		return nil
	}
	var found []message
	var foreign []int
	for _, at := range otherUsers.all(p.flat) {
		foreign = append(foreign, at)
	}
	answers := p.transportAnswers()
	for i, a := range addresses {
		next, _ := slices.BinarySearch(foreign, a.from-reachBack)
		if !a.whole || next < len(foreign) && foreign[next] < a.to+reachBack {
			continue
		}
		row := p.rowSpan(p.rowOf(a.from))
		for r := p.rowOf(a.from); r > 0 && a.from-row.from < statusBefore && p.full(r-1) && !p.opensRecord(r) && p.rowOf(a.to-1) > p.rowOf(a.from); r-- {
			row.from = p.starts[r-1]
		}
		before := span{max(row.from, a.from-statusBefore), a.from}
		after := span{a.to, min(p.statusRows(a.to), a.to+statusAfter)}
		if i+1 < len(addresses) {
			after.to = max(a.to, min(after.to, addresses[i+1].from))
		}
		if i > 0 && addresses[i-1].to > before.from {
			before.from = min(addresses[i-1].to, a.from)
		}
		status, refused := answers[p.rowOf(a.from)]
		if !refused {
			// A status before the address is its own only if no other address could claim it.
			alone := (i == 0 || addresses[i-1].to <= row.from) && (i+1 == len(addresses) || addresses[i+1].from >= row.to)
			status, refused = p.refusalAround(before, after, alone)
		}
		whole := span{min(row.from, status), max(p.rowSpan(p.rowOf(max(status, a.to-1))).to, a.to)}
		whole = span{max(whole.from, before.from-reach), min(whole.to, max(status, a.to)+reach)}
		if !refused || overlaps(messages, whole) || p.isProxyRefusal(before, after) {
			continue
		}
		mayBeCut := !a.closed && (status < a.to || p.rowOf(status) != p.rowOf(a.to-1))
		if d, ok := a.request(p.methodAround(before, after)); ok && (!mayBeCut || !a.isRiskyIfCut(d)) {
			found = append(found, message{Denial: d, span: a.span, anchor: max(status, a.from)})
		}
	}
	return found
}

// isProxyRefusal reports whether the 403 beside an address is a proxy's. Go's net/http
// writes that as `Get "https://…": Forbidden`, and never makes an error of a response.
func (p *page) isProxyRefusal(before, after span) bool {
	afterMethod := slices.ContainsFunc(httpMethods, func(method string) bool { return strings.HasSuffix(p.flat[before.from:before.to], method) })
	// Without quotes, the colon was taken for the end of the address.
	return afterMethod && (p.has(after.from, ":forbidden") || p.has(after.from-1, ":forbidden")) ||
		proxyWords.in(p.flat[before.from:before.to]) || proxyWords.in(p.flat[after.from:after.to])
}

// overlaps reports whether one of the messages, which are in order, reaches into a span.
func overlaps(messages []message, s span) bool {
	at := firstAfter(messages, s.from)
	return at < len(messages) && messages[at].from < s.to
}

// firstAfter returns the index of the first message that ends past i.
func firstAfter(messages []message, i int) int {
	at, _ := slices.BinarySearchFunc(messages, i+1, func(m message, i int) int { return m.to - i })
	return at
}

// addressAt reads the URL whose path starts at i.
func (p *page) addressAt(i int) address {
	a := address{span: span{i, i}}
	// urllib3 puts the method between the origin and the path: https://10.96.0.1:443 "GET /api/v1/pods.
	end := i
	for _, method := range httpMethods {
		if at := i - len(method); at > 0 && p.has(at, method) && p.gap(at) == ` "` && p.gap(i) == " " {
			end = at
		}
	}
	// The host, with its scheme, is the word before the path.
	start := end
	for start > max(0, end-maxValue) && (p.gap(start) == "" || start == end && end < i) && (isAlnum(p.flat[start-1]) || strings.IndexByte(".:-_[]/", p.flat[start-1]) >= 0) {
		start--
	}
	if at := strings.LastIndex(p.flat[start:end], "http"); at >= 0 && strings.Contains(p.flat[start+at:end], "://") {
		if a.origin = p.flat[start+at : end]; end == i {
			a.from = start + at
		}
	}
	quoted := p.quote(a.from) != 0 && !p.opensRow(a.from)
	inQuery := false
	for ; a.to < min(len(p.flat), i+maxValue); a.to++ {
		c := p.flat[a.to]
		if a.to > i && p.gap(a.to) != "" && (!quoted || !p.wrapped(a.to)) || !isAlnum(c) && strings.IndexByte("/.-_:%?=&@~+", c) < 0 && (!inQuery || c != ',') {
			break
		}
		inQuery = inQuery || c == '?'
	}
	adjoins := a.to < len(p.flat) && p.gap(a.to) == ""
	a.closed = strings.IndexAny(p.gap(a.to), quotes) == 0 ||
		adjoins && (strings.IndexByte(")]},;", p.flat[a.to]) >= 0 || p.flat[a.to] == '>' && strings.HasSuffix(p.flat[:a.from], "<"))
	// Half a path is another path. What adjoins it marks a cut, or represents a part: secrets/***.
	a.whole = a.to < i+maxValue && !strings.HasSuffix(p.flat[:a.to], "..") && (a.closed || !adjoins && (!quoted || a.to < len(p.flat) && !p.opensRow(a.to))) &&
		(a.to == len(p.flat) || !p.wrapped(a.to) || p.opensRecord(p.rowOf(a.to)) || !p.mayContinue(a.to) && !p.full(p.rowOf(a.to)-1) && strings.IndexByte("?&=%", p.flat[a.to]) < 0)
	a.path = strings.TrimRight(p.value(span{i, a.to}), ".:,")
	return a
}

// statusRows returns the end of the row that holds the position before i, and of the
// indented or braced rows that continue it.
func (p *page) statusRows(i int) int {
	r := p.rowOf(i-1) + 1
	for ; r < len(p.starts) && p.starts[r] < min(len(p.flat), i+statusAfter) && !p.opensRecord(r); r++ {
		if start := p.starts[r]; strings.HasSuffix(p.gap(start), "\n") && p.flat[start] != '{' && p.flat[start] != '}' {
			break
		}
	}
	return p.rowSpan(r - 1).to
}

// refusalAround returns where the status of an address stands, if that is 403.
func (p *page) refusalAround(before, after span, alone bool) (int, bool) {
	for _, lead := range refusalLeads {
		if strings.HasSuffix(p.flat[before.from:before.to], lead) {
			return before.to - len(lead), true
		}
	}
	// The status may be that of another server.
	if strings.Contains(p.flat[before.from:before.to], "://") {
		alone = false
	}
	if at := strings.Index(p.flat[after.from:after.to], "://"); at >= 0 {
		after.to, alone = after.from+at, false
	}
	at, refused, found := p.firstStatus(after, true)
	if !found && alone {
		at, refused, _ = p.firstStatus(before, false)
	}
	return at, refused
}

// firstStatus finds an HTTP status, as a number or as the word Forbidden. If the span
// follows an address, a number at its start needs no label.
func (p *page) firstStatus(s span, followsAddress bool) (at int, refused, found bool) {
	const punctuation = ":=()[]<>-,"
	for i := s.from; i < s.to; i++ {
		isNumber := shaped(p.flat[i:], "000") && p.flat[i] <= '5' && p.endsWord(i+3) && !p.has(i+3, "ms") && !p.has(i+3, "milli")
		isWord := p.has(i, forbidden) && p.endsWord(i+len(forbidden))
		if !isNumber && !isWord || !p.startsWord(i) {
			continue
		}
		label := strings.TrimRight(p.flat[s.from:i], punctuation)
		labelled := followsAddress && label == "" || slices.ContainsFunc(statusLabels, func(l string) bool { return strings.HasSuffix(label, l) })
		if labelled || isNumber && p.has(i, "403") && strings.Contains(p.flat[i:min(len(p.flat), i+32)], forbidden) {
			return i, isWord || p.has(i, "403"), true
		}
	}
	return 0, false, false
}

// methodAround returns the HTTP method of an address, in lower case, or "".
func (p *page) methodAround(before, after span) string {
	at := func(i int) (method string, labelled, plain bool) {
		for _, method := range httpMethods {
			if end := i + len(method); p.has(i, method) && p.endsWord(end) && (p.startsWord(i) || strings.HasSuffix(p.flat[:i], "-x")) {
				label := strings.TrimRight(p.flat[max(0, i-8):i], ":=")
				// Go's net/http writes Get "https://…".
				plain = p.value(span{i, end}) == strings.ToUpper(method) || end == before.to && p.quote(end) != 0
				return method, strings.HasSuffix(label, "method") || strings.HasSuffix(label, "verb"), plain
			}
		}
		return "", false, false
	}
	for i := before.to - 1; i >= before.from; i-- {
		if method, labelled, plain := at(i); labelled || plain {
			return method
		}
	}
	for i := after.from; i < after.to; i++ {
		if method, labelled, _ := at(i); labelled {
			return method
		}
	}
	return ""
}

// transportAnswers pairs the rows that client-go writes at -v=7 and -v=8, one with the
// request and one with the status. It maps the row of each refused request to its
// status. Requests that overlap are left out, since their answers come in any order.
func (p *page) transportAnswers() map[int]int {
	if !strings.Contains(p.flat, transportLog) {
		return nil
	}
	refused := map[int]int{}
	open, only := 0, -1
	for r := range p.starts {
		row := p.rowSpan(r)
		_, text, logged := strings.Cut(p.flat[row.from:row.to], transportLog)
		text = strings.TrimLeft(text, ":0123456789")
		status := slices.IndexFunc(transportStatus, func(s string) bool { return strings.HasPrefix(text, s) })
		switch {
		case !logged:
		case status >= 0:
			if at := row.to - len(text) + len(transportStatus[status]); only >= 0 && p.has(at, "403") {
				refused[only] = at
			}
			open, only = max(0, open-1), -1
		case strings.Contains(text, "://") && !strings.Contains(text, "milliseconds") && !strings.HasPrefix(text, "]curl"):
			if open, only = open+1, -1; open == 1 {
				only = r
			}
		}
	}
	return refused
}
