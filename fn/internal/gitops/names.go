package gitops

import (
	"fmt"
	"strconv"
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
