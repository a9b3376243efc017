package argocd

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
)

func TestValueFiles(t *testing.T) {
	// The repository's folder apps was sent, and its folder shared was not.
	root := files{
		"sent/chart/env/a.yaml": "a", "sent/chart/env/b.yaml": "b", "sent/chart/env/deep/c.yaml": "c", "sent/chart/link.yaml": "-> env/a.yaml",
		"sent/chart/team_dns.yaml": "dns", "sent/chart/shop/d.yaml": "d", "sent/chart/$e.yaml": "e", "sent/values/prod.yaml": "prod", "beside/f.yaml": "f",
	}.write(t)
	const notSent = "error: manifest-generate-paths"
	// ignoring is the result with ignoreMissingValueFiles, if that differs.
	for _, c := range []struct{ names, want, ignoring string }{
		{names: "env/b.yaml env/a.yaml env/b.yaml", want: "b a"},
		{names: "$ARGOCD_APP_NAME.yaml ${ARGOCD_APP_NAMESPACE}/d.yaml $$e.yaml", want: "dns d e"},
		{names: "env/*.yaml", want: "a b"},
		{names: "env/**/*.yaml", want: "a b c"},
		{names: "env/[b].yaml env/?.yaml", want: "b a"},
		{names: "env/*.yaml env/a.yaml", want: "b a"},
		{names: "env/*.yaml link.yaml", want: "b a"},
		{names: "env/a.yaml none/*.yaml", want: "error: matches no file", ignoring: "a"},
		{names: "env/a.yaml none.yaml", want: "error: no such file", ignoring: "a"},
		{names: "env/[a.yaml", want: "error: close its brackets"},
		{names: "env", want: "error: is a directory"},
		{names: "$values/env/a.yaml", want: "error: $values is not supported"},
		{names: "env/$ARGOCD_ENV_STAGE.yaml", want: "error: $ARGOCD_ENV_STAGE is not supported"},
		{names: "https://example.com/a.yaml", want: "error: is a URL"},
		{names: "/apps/values/prod.yaml", want: "prod"},
		{names: "/apps/values/*.yaml", want: "prod"},
		{names: "../../apps/values/prod.yaml", want: "prod"},
		{names: "/$ARGOCD_APP_SOURCE_PATH/env/a.yaml", want: "a"},
		{names: "/values/prod.yaml", want: notSent},
		{names: "/apps2/a.yaml", want: notSent},
		{names: "../../shared/a.yaml", want: notSent},
		{names: "/*/values/prod.yaml", want: notSent},
		{names: "env/a.yaml /apps/{..,x}/beside/*.yaml", want: "error: matches no file", ignoring: "a"},
		{names: "../../beside/f.yaml", want: notSent},
	} {
		for ignore, want := range map[string]string{"false": c.want, "true": c.ignoring} {
			if want == "" {
				want = c.want
			}
			t.Run(c.names+" "+ignore, func(t *testing.T) {
				app, err := loadApp(t, filepath.Join(root, "sent/chart"), "apps/chart",
					"[{name: valueFiles, array: ['"+strings.ReplaceAll(c.names, " ", "', '")+"']}, {name: ignoreMissingValueFiles, string: '"+ignore+"'}]")
				if err != nil {
					t.Fatal(err)
				}
				values, _, err := app.readValues()
				check(t, string(bytes.TrimSpace(bytes.Join(values, []byte(" ")))), err, want)
			})
		}
	}
}

func TestSetValues(t *testing.T) {
	app, err := loadApp(t, t.TempDir(), ".", "")
	if err != nil {
		t.Fatal(err)
	}
	for value, want := range map[string]string{
		"pa$$word": "pa$word", "$$$$": "$$", "$(id) 5$": "$(id) 5$", "${ARGOCD_APP_NAMESPACE}-$ARGOCD_APP_NAME": "shop-team_dns",
		"a$TOKEN$ARGOCD_APP_TOKEN$ARGOCD_APP_PARAMETERS$ARGOCD_ENV_STAGE": "a",
		`a,b\,c\\,d`: `a\,b\,c\\,d`, "{a,b}": "{a,b}", "{a,b": `{a\,b`,
	} {
		check(t, app.assignments(map[string]string{"k": value})[0], nil, "k="+want)
	}
}
