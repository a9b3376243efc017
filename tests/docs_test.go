package tests

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rolefit/rolefit/tests/internal/tool"
)

var (
	link       = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInSlugs = regexp.MustCompile(`[^-a-z0-9_ ]`)
)

func TestLinksInTheDocsLeadSomewhere(t *testing.T) {
	root := os.DirFS("..")
	pages := []string{"README.md"}
	for _, pattern := range []string{"docs/*.md", "examples/*.md", "examples/*/README.md"} {
		found, err := fs.Glob(root, pattern)
		if err != nil || found == nil {
			t.Fatalf("no page matches %s: %v", pattern, err)
		}
		pages = append(pages, found...)
	}
	for _, page := range pages {
		text, err := fs.ReadFile(root, page)
		if err != nil {
			t.Fatal(err)
		}
		for _, m := range link.FindAllStringSubmatch(string(text), -1) {
			target := page
			if m[1] != "" {
				target = path.Join(path.Dir(page), m[1])
			}
			if _, err := fs.Stat(root, target); err != nil || m[2] != "" && !hasHeading(root, target, m[2]) {
				t.Errorf("%s: the link %s leads nowhere", page, m[0][1:])
			}
		}
	}
}

func hasHeading(root fs.FS, page, slug string) bool {
	text, _ := fs.ReadFile(root, page)
	for _, m := range heading.FindAllStringSubmatch(string(text), -1) {
		if strings.ReplaceAll(notInSlugs.ReplaceAllString(strings.ToLower(m[1]), ""), " ", "-") == slug {
			return true
		}
	}
	return false
}

func TestTheReadmeShowsWhatRolefitPrints(t *testing.T) {
	readme, err := os.ReadFile("../README.md")
	if err != nil {
		t.Fatal(err)
	}
	shown := regexp.MustCompile("(?s)\n\\$ bin/rolefit ([^\n]*)\n(.*?)```").FindStringSubmatch(string(readme))
	first := regexp.MustCompile(`(?m)^go run \./cmd/rolefit (.*)$`).FindStringSubmatch(string(readme))
	if shown == nil || first == nil {
		t.Fatal("the README lacks its first command, or its sample output")
	}
	run := func(arguments string) tool.Result {
		return tool.Exec(t, "sh", "-c", `cd .. && "$0" `+arguments, tool.Rolefit.Path(t)).Run(t)
	}
	if diff := cmp.Diff(shown[2], run(shown[1]).Stdout); diff != "" {
		t.Errorf("the sample output is stale (-README +rolefit):\n%s", diff)
	}
	if got := run(first[1]); got.Code != 0 || !strings.Contains(got.Stdout, "\n+    resources: [endpointslices]\n") {
		t.Errorf("the first command shows no diff: %+v", got)
	}
}
