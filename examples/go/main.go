// This program renders a chart as helm template does, with rolefit as Helm's post-renderer.
package main

import (
	"fmt"
	"io"
	"log"
	"os"

	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"

	"github.com/rolefit/rolefit/fn"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: go run ./examples/go CHART KUBE_VERSION")
	}
	manifests, err := render(os.Args[1], os.Args[2], os.Stderr)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(manifests)
}

func render(folder, kubeVersion string, findings io.Writer) (string, error) {
	chart, err := loader.Load(folder)
	if err != nil {
		return "", err
	}
	install := action.NewInstall(&action.Configuration{Log: log.Printf})
	install.ReleaseName, install.Namespace = "dns", "kube-system"
	install.ClientOnly, install.DryRun = true, true
	if install.KubeVersion, err = chartutil.ParseKubeVersion(kubeVersion); err != nil {
		return "", err
	}
	install.PostRenderer = fn.PostRenderer{
		Options: fn.Options{KubeVersions: []string{kubeVersion}, Namespace: install.Namespace, Strict: true},
		OnResult: func(result *fn.Result) {
			for _, g := range result.Grants {
				if g.Applied {
					fmt.Fprintf(findings, "%s %s gains %s: %s\n", g.Object.Kind, g.Object.Name, g.ID, g.Reason)
				}
			}
			for _, f := range result.Findings {
				fmt.Fprintf(findings, "%s: %s. %s\n", f.Severity, f.Message, f.Remedy)
			}
		},
	}
	release, err := install.Run(chart, nil)
	if err != nil {
		return "", err
	}
	return release.Manifest, nil
}
