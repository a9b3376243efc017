package example

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

// A step is an `sh` block of a README, with what must come of it.
type step struct {
	block
	exit     int
	findings []string // sorted; nil if they are not compared
	tools    []tool.Tool
	cluster  string
	stdout   *block
	excerpts []block
}

// A block is a fenced code block.
type block struct {
	info []string // the words after the opening fence
	line int
	text string
}

func blocks(readme string) ([]block, error) {
	var (
		all    []block
		open   *block
		number int
	)
	for line := range strings.Lines(readme) {
		number++
		info, fence := strings.CutPrefix(strings.TrimSpace(line), "```")
		switch {
		case fence && open == nil:
			open = &block{info: strings.Fields(info), line: number}
		case fence && info == "":
			all, open = append(all, *open), nil
		case open != nil:
			open.text += line
		}
	}
	if open != nil {
		return nil, fmt.Errorf("line %d: the block is never closed", open.line)
	}
	return all, nil
}

func parse(readme string) ([]step, error) {
	all, err := blocks(readme)
	if err != nil {
		return nil, err
	}
	var steps []step
	for _, b := range all {
		switch {
		case len(b.info) > 0 && b.info[0] == "sh":
			s := step{block: b}
			for _, option := range b.info[1:] {
				if err := s.set(option); err != nil {
					return nil, fmt.Errorf("line %d: %w", b.line, err)
				}
			}
			steps = append(steps, s)
		case len(b.info) < 2: // an illustration
		case len(steps) > 0 && b.info[1] == "stdout":
			steps[len(steps)-1].stdout = &b
		case len(steps) > 0 && b.info[1] == "excerpt":
			last := &steps[len(steps)-1]
			last.excerpts = append(last.excerpts, b)
		default:
			return nil, fmt.Errorf("line %d: want `stdout` or `excerpt` after an sh block, not %q", b.line, b.info[1])
		}
	}
	if !slices.ContainsFunc(steps, func(s step) bool { return s.stdout != nil || s.findings != nil || s.excerpts != nil }) {
		return nil, errors.New("no sh block with an expected result: see examples/README.md")
	}
	return steps, nil
}

func (s *step) set(option string) (err error) {
	name, value, _ := strings.Cut(option, "=")
	list := strings.FieldsFunc(value, func(r rune) bool { return r == ',' })
	switch name {
	case "exit":
		s.exit, err = strconv.Atoi(value)
	case "findings":
		s.findings = append([]string{}, list...)
		slices.Sort(s.findings)
	case "cluster":
		s.cluster = value
		if !slices.Contains(tool.KubeVersions, value) {
			return fmt.Errorf("cluster %q is not one of %v", value, tool.KubeVersions)
		}
	case "needs":
		for _, name := range list {
			p, ok := tool.Named[name]
			if !ok {
				return fmt.Errorf("tool.Named has no %q", name)
			}
			s.tools = append(s.tools, p)
		}
	default:
		return fmt.Errorf("unknown option %q: want exit, findings, needs or cluster", option)
	}
	return err
}

func (s step) needsHosts() bool { return s.cluster != "" || len(s.tools) > 0 }
