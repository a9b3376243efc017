package fit

import (
	"slices"

	"github.com/rolefit/rolefit/fn/internal/judge"
	"github.com/rolefit/rolefit/fn/internal/model"
	"github.com/rolefit/rolefit/fn/internal/passes"
	"github.com/rolefit/rolefit/fn/internal/place"
)

// Section is a group of kinds of finding, as docs/findings.md has them.
type Section struct {
	Title, Note string
	Kinds       []model.Kind
}

// Sections returns every kind of finding that a run can report.
func Sections() []Section {
	sections := []Section{{Title: "Rules that were not added", Kinds: slices.Concat(judge.Kinds, place.Kinds)}}
	for _, pass := range passes.All {
		if last := &sections[len(sections)-1]; pass.Title == "" {
			last.Kinds = slices.Concat(last.Kinds, pass.Kinds)
		} else if pass.Kinds != nil {
			sections = append(sections, Section{pass.Title, pass.Note, pass.Kinds})
		}
	}
	return append(sections, Section{Title: "The config file", Kinds: []model.Kind{{
		ID:      model.UnusedConfig,
		Meaning: "an entry in the config file had no effect. It is a warning",
		Fix:     "Remove the entry, or correct it",
	}}})
}

// FindingIDs returns the ID of every kind of finding, sorted.
func FindingIDs() []string {
	var ids []string
	for _, section := range Sections() {
		for _, kind := range section.Kinds {
			ids = append(ids, string(kind.ID))
		}
	}
	slices.Sort(ids)
	return ids
}
