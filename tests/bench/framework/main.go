//go:build bench

// Command framework makes the benchmark's patch as a KRM function is usually
// written, with kyaml's framework.Execute. Its argument is the rule to add.
package main

import (
	"log"
	"os"

	"sigs.k8s.io/kustomize/kyaml/fn/framework"
	"sigs.k8s.io/kustomize/kyaml/yaml"
)

func main() {
	if err := framework.Execute(framework.ResourceListProcessorFunc(addRule), nil); err != nil {
		log.Fatal(err)
	}
}

func addRule(list *framework.ResourceList) error {
	for _, item := range list.Items {
		if item.GetKind() == "ClusterRole" && item.GetName() == "coredns" {
			return item.PipeE(yaml.Lookup("rules"), yaml.Append(yaml.MustParse(os.Args[1]).YNode()))
		}
	}
	return nil
}
