package argo

import (
	"context"
	"errors"
	"strings"
	"testing"
)

func fillText(t *testing.T, useGo bool, text string, options ...string) (string, error) {
	t.Helper()
	filler, err := newTemplater(t.Context(), useGo, options)
	if err != nil {
		return "", err
	}
	return filler.text(text, tree{"name": "My_App.v2", "path.basename": "dns", "count": 2.0, "big": strings.Repeat("x", 1<<20), "nested": tree{"list": []any{"a", "b"}}})
}

func TestPlainSubstitution(t *testing.T) {
	for text, want := range map[string]string{
		"{{name}}/{{ path.basename }}": "My_App.v2/dns",
		"{{ unknown }} {{count}} {{}}": "{{ unknown }} {{count}} {{}}",
		strings.Repeat("{{big}}", 17):  "error: more than 16 MiB",
	} {
		got, err := fillText(t, false, text)
		check(t, got, err, want)
	}
}

func TestGoTemplates(t *testing.T) {
	for text, want := range map[string]string{
		`{{ .name | normalize }}`:                                 "my-app.v2",
		`{{ "-Feat//ABC_1.2-" | slugify }}`:                       "feat-abc-1-2",
		`{{ "feature/new-login" | slugify 13 }}`:                  "feature-new",
		`{{ "feature/new-login" | slugify 11 }}`:                  "feature-new",
		`{{ "feature/new-login" | slugify 13 false }}`:            "feature-new-l",
		`{{ "feature" | slugify 3 }}`:                             "fea",
		`{{ repeat 60 "a" | slugify | len }}`:                     "50",
		`{{ slugify "a" "b" }}`:                                   "error: [LENGTH [WHOLE-WORDS]] NAME",
		`{{ toYaml .nested }}`:                                    "list:\n- a\n- b",
		`{{ (fromYaml "{a: &x 1, b: *x}").b }}`:                   "1",
		`{{ fromYamlArray "[a, b]" | last }}`:                     "b",
		`{{ .missing }} {{ .missing | default "d" }}`:             "<no value> d",
		`{{ dig "nested" "none" "d" . }}`:                         "d",
		`{{ range $i := until 3 }}{{ printf "%02d" $i }}{{end}}`:  "000102",
		`{{ range .none }}a{{ else }}{{ seq 3 }}{{ end }}`:        "1 2 3",
		`{{ merge (dict "a" 1) (dict "a" 2 "b" 3) | toJson }}`:    `{"a":1,"b":3}`,
		`{{ mergeOverwrite (dict "a" 1) (dict "a" 2) | toJson }}`: `{"a":2}`,
		`{{ $d := dict }}{{ $_ := set $d "a" 1 }}{{ $d.a }}`:      "1",
		`{{ .big | replace "y" "z" | indent 2 | len }}`:           "1048578",
		`{{ env "HOME" }}`:                                        `error: "env" not defined`,
		`{{ getHostByName "localhost" }}`:                         "error: not defined",
		`{{ genPrivateKey "rsa" }}`:                               "error: makes no keys",
		`{{ randAlpha 5 }}`:                                       "error: random values",
	} {
		t.Run(text, func(t *testing.T) {
			got, err := fillText(t, true, text)
			check(t, got, err, want)
		})
	}
	got, err := fillText(t, true, "{{ .missing }}", "missingkey=error")
	check(t, got, err, `error: no entry for key "missing"`)
	got, err = fillText(t, true, "", "strict")
	check(t, got, err, "error: is not an option")
}

func TestATemplateEndsBeforeItTakesAllMemoryOrTime(t *testing.T) {
	for _, text := range []string{
		`{{ until 2000000000 }}`,
		`{{ untilStep 9223372036854775800 9223372036854775807 5 }}`,
		`{{ seq 2000000000 }}`,
		`{{ repeat 100000 .big }}`,
		`{{ nindent 2000000000 "a" }}`,
		`{{ replace "" .big .big }}`,
		`{{ regexReplaceAll "x" .big .big }}`,
		`{{ wrapWith 1 .big .big }}`,
		`{{ join .big (until 100000) }}`,
		`{{ printf "%999999v" (until 100000) }}`,
		`{{ printf (repeat 100000 "%[1]s") .big }}`,
		`{{ range 1000000000000 }}{{ end }}`,
		`{{ if 1 }}{{ with 0 }}{{ else }}{{ range 1000000000000 }}{{ continue }}{{ end }}{{ end }}{{ end }}`,
		`{{ define "a" }}{{ if 1 }}{{ template "a" }}{{ end }}{{ end }}{{ template "a" }}`,
		`{{ $a := "a" }}{{ range 64 }}{{ $a = print $a $a }}{{ end }}`,
		`{{ $a := list }}{{ range 64 }}{{ $a = list $a $a }}{{ end }}{{ $a }}`,
		`{{ $a := dict }}{{ set $a "a" $a }}`,
		`{{ $a := dict }}{{ $all := list }}{{ range 100 }}{{ $all = append $all $a }}{{ end }}{{ $_ := set $a "a" .big }}{{ len $all }}`,
		`{{ fromYaml (print "a: &a " .big "\nb: [" (repeat 500 "*a,") "]") }}`,
	} {
		t.Run(text, func(t *testing.T) {
			got, err := fillText(t, true, text)
			check(t, got, err, "error: more than 16 MiB")
		})
	}
	got, err := fillText(t, true, `{{ $a := dict }}{{ merge $a (dict "k" $a) (dict "k" $a) | toJson }}`)
	check(t, got, err, `{"k":{}}`)
}

func TestTheTemplatesOfASetShareItsLimits(t *testing.T) {
	ctx, cancel := context.WithCancelCause(t.Context())
	filler, _ := newTemplater(ctx, true, nil)
	var err error
	for i, text := 0, strings.Repeat("x", 1<<20); i < 200 && err == nil; i++ {
		_, err = filler.text(text, nil)
	}
	check(t, "", err, "error: more than 128 MiB")

	cancel(errors.New("too late"))
	got, err := filler.text("{{ 1 }}", nil)
	check(t, got, err, "error: too late")
}
