package listing

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rolefit/rolefit/fn/internal/fit"
	"github.com/rolefit/rolefit/fn/internal/model"
)

// Topic explains an ID that no knowledge file defines: a kind of finding, or a need
// that is named after its source and its resource, such as evidence/pods.
type Topic struct {
	ID string `json:"id"`
	// Type is finding, annotation or need.
	Type    string `json:"type"`
	Meaning string `json:"meaning"`
	Note    string `json:"note,omitempty"`
	Fix     string `json:"fix"`
	// Ignore says how to turn it off in the config file, if that is possible.
	Ignore string `json:"ignore,omitempty"`
	// Docs are pages of the manual.
	Docs []string `json:"docs,omitempty"`
}

// origins documents the needs whose ID is ORIGIN/RESOURCE.
var origins = map[model.Origin]model.Kind{
	model.FromEvidence: {
		Meaning: "[a log](evidence.md) shows that the API server refused a request for this resource",
		Fix:     "The rule is added only while you pass that log. To keep it, run `rolefit approve` with the same log, or add the rule to the role at its source",
	},
	model.FromManifests: {
		Meaning: "the account's other rules, its flags or other objects in the input [suggest a rule](grants.md) for this resource",
		Fix:     "Read the reason in the report. If the program uses that feature, add the rule",
	},
	model.FromScan: {
		Meaning: "[a scan](scan.md) shows that the program can call this resource. It may never make the call",
		Fix:     "If you use the feature that makes the call, add the rule to the role, or under `grants` in the config file",
	},
	model.FromNeeds: {
		Meaning: "the role that you passed with [`--needs`](grants.md) has a rule for this resource",
		Fix:     "Review the rule, and add it by patching, with `rolefit check --write`, or with `rolefit approve`",
	},
	model.FromCommand: {
		Meaning: "[a command in a container](kubectl.md), such as kubectl, makes a request for this resource",
		Fix:     "Review the rule, and add it by patching, with `rolefit check --write`, or with `rolefit approve`",
	},
	model.FromDeadRule: {
		Meaning: "a role has a rule for this resource that [can never match](grants.md#dead-rules), and this is the corrected rule",
		Fix:     "Correct the rule in the role at its source, or remove it if it is not needed",
	},
	model.FromConfig: {
		Meaning: "an entry under `grants` in the [config file](config.md) gives a rule for this resource",
		Fix:     "Patching adds the rule. If it is no longer needed, remove the entry",
	},
}

func topicOf(id string) (Topic, bool) {
	for _, t := range findingTopics() {
		if t.ID == id {
			return t, true
		}
	}
	origin, resource, _ := strings.Cut(id, "/")
	kind, ok := origins[model.Origin(origin)]
	if !ok {
		return Topic{}, false
	}
	if resource == "" {
		id = origin + "/*"
	}
	t := newTopic(id, "need", kind, "")
	if model.Origin(origin) != model.FromConfig { // disable does not apply to grants
		t.Ignore = "Add `disable: [{id: " + id + ", reason: WHY}]` to the config file."
	}
	return t, true
}

func findingTopics() []Topic {
	var all []Topic
	for _, section := range fit.Sections() {
		for _, kind := range section.Kinds {
			t := newTopic(string(kind.ID), "finding", kind, section.Note)
			t.Ignore = "Add `ignore: [{id: " + t.ID + ", reason: WHY}]` to the config file. To limit the entry to one object, add `object: Kind/NAME` to it."
			all = append(all, t)
		}
	}
	for _, kind := range model.AnnotationKinds {
		all = append(all, newTopic(string(kind.ID), "annotation", kind, ""))
	}
	return all
}

// topicIDsLike returns the IDs that an unknown one could be a misspelling of.
func topicIDsLike(id string) []string {
	var ids []string
	for _, t := range findingTopics() {
		ids = append(ids, t.ID)
	}
	if _, resource, ok := strings.Cut(id, "/"); ok {
		for _, origin := range slices.Sorted(maps.Keys(origins)) {
			ids = append(ids, string(origin)+"/"+resource)
		}
	}
	return ids
}

var docLink = regexp.MustCompile(`\[([^\]]+)\]\(([^)]+)\)`)

// newTopic turns a kind's Markdown into sentences, and moves its links to Docs.
func newTopic(id, topicType string, kind model.Kind, note string) Topic {
	t := Topic{ID: id, Type: topicType}
	plain := func(text string) string {
		for _, link := range docLink.FindAllStringSubmatch(text, -1) {
			t.Docs = append(t.Docs, "docs/"+link[2])
		}
		return docLink.ReplaceAllString(text, "$1")
	}
	t.Meaning, t.Note, t.Fix = plain(kind.Meaning)+".", plain(note), plain(kind.Fix)+"."
	t.Meaning = strings.ToUpper(t.Meaning[:1]) + t.Meaning[1:]
	return t
}

func (t Topic) entry() entry {
	e := entry{heading: t.ID + " (" + t.Type + ")"}
	e.add("meaning", t.Meaning)
	e.add("note", t.Note)
	e.add("fix", t.Fix)
	e.add("silence", t.Ignore)
	e.add("docs", t.Docs...)
	return e
}
