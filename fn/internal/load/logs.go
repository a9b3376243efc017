package load

import (
	"errors"
	"fmt"
	"os"

	"github.com/rolefit/rolefit/fn/internal/catalog"
	"github.com/rolefit/rolefit/fn/internal/evidence"
)

// ReadLogs finds the denials in files.
func ReadLogs(names []string, wordings ...evidence.ProgramWording) ([]evidence.Log, error) {
	var logs []evidence.Log
	for _, name := range names {
		file, err := os.Open(name)
		if err != nil {
			return nil, fmt.Errorf("reading the log: %w", err)
		}
		log, err := evidence.Read(name, file, wordings...)
		if err := errors.Join(err, file.Close()); err != nil {
			return nil, err
		}
		logs = append(logs, log)
	}
	return logs, nil
}

// logsOf reads all the logs of a request. A run without any parses no wordings.
func logsOf(r Request, known *catalog.Catalog) ([]evidence.Log, error) {
	if len(r.Config.Evidence) == 0 && r.PipedLog == nil {
		return nil, nil
	}
	wordings := Wordings(known)
	logs, err := ReadLogs(r.Config.Evidence, wordings...)
	if err != nil || r.PipedLog == nil {
		return logs, err
	}
	log, err := evidence.Read(Stdin, r.PipedLog, wordings...)
	return append(logs, log), err
}

// Wordings returns the words in which known programs log a refusal.
func Wordings(known *catalog.Catalog) []evidence.ProgramWording {
	scopes := map[catalog.Scope]evidence.WordingScope{catalog.ScopeCluster: evidence.ClusterScope, catalog.ScopeOwn: evidence.OwnNamespace}
	var all []evidence.ProgramWording
	for _, program := range known.Wordings() {
		for _, w := range program.Wordings {
			wording := evidence.ProgramWording{
				Program: program.Title, Profile: program.Profile, Text: w.Text, Scope: scopes[w.Scope], ReportOnly: w.ReportOnly, Sources: w.Sources,
			}
			for _, p := range w.Requests() {
				wording.Requests = append(wording.Requests, evidence.Request{Verb: p.Verb, Group: p.Resource.Group, Resource: p.Resource.Name})
			}
			all = append(all, wording)
		}
	}
	return all
}
