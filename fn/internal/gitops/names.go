package gitops

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/rolefit/rolefit/fn/internal/model"
)

// nameApart makes names unique. Installs of one name, as in staging and production, get the
// file that tells them apart: their own, or that of the nearest ancestor.
func nameApart(all []*outcome) {
	byName := map[string][]*outcome{}
	for _, o := range all {
		byName[o.name] = append(byName[o.name], o)
	}
	for name, same := range byName {
		if len(same) == 1 {
			continue
		}
		var best []string
		most := 0
		for up := 0; up <= maxDepth && most < len(same); up++ {
			files, distinct := make([]string, len(same)), map[string]bool{}
			for i, o := range same {
				files[i] = o.ancestor(up).at.File
				distinct[files[i]] = true
			}
			if len(distinct) > most {
				best, most = files, len(distinct)
			}
		}
		count := map[string]int{}
		for i, o := range same {
			label := best[i]
			if count[best[i]]++; count[best[i]] > 1 {
				label += ", number " + strconv.Itoa(count[best[i]])
			}
			o.name = fmt.Sprintf("%s (%s)", name, label)
		}
	}
}

// ancestor goes up that many parents, or as far as there are any.
func (o *outcome) ancestor(up int) *outcome {
	for ; up > 0 && o.parent != nil; up-- {
		o = o.parent
	}
	return o
}

// warnOfSharedFixes names the installs that would gain from another's fix without needing it, as
// staging and production do if they take a HelmRelease from one base.
func warnOfSharedFixes(all []*outcome) {
	type definition struct {
		kind, name string
		at         model.Position
	}
	users := map[definition][]*outcome{}
	for _, o := range all {
		d := definition{o.object.Kind, o.object.Name, o.at}
		users[d] = append(users[d], o)
	}
	for d, same := range users {
		for _, o := range same {
			i := slices.IndexFunc(same, func(other *outcome) bool { return o.fix != nil && (other.fix == nil || other.fix.YAML != o.fix.YAML) })
			if i >= 0 && o.fix.Position != nil && o.fix.Position.File == d.at.File {
				o.fix.Where += " " + same[i].name + " comes from that file too, and would get the same rules. To avoid that, add it as a patch in this install's own overlay."
			}
		}
	}
}
