package model

// Status says whether an install was checked.
type Status string

// The statuses.
const (
	StatusChecked     Status = "checked"
	StatusNotRendered Status = "not-rendered"
)

// Install is one install of a repository.
type Install struct {
	// Name is unique in a report.
	Name   string `json:"name"`
	Status Status `json:"status"`
	// Reason says why it was not rendered.
	Reason   string    `json:"reason,omitempty"`
	Position *Position `json:"position,omitempty"`
	// App and Project name an Argo CD Application as the config does.
	App     string `json:"app,omitempty"`
	Project string `json:"project,omitempty"`
	// Workloads counts those that it holds.
	Workloads int `json:"workloads,omitempty"`
	// Fixes has more than one entry only if the targets need different ones.
	Fixes []Fix `json:"fixes,omitempty"`
}

// Fix adds an install's missing rules, in the form that its tool takes.
type Fix struct {
	// Where is a sentence that says what to do with YAML.
	Where        string    `json:"where"`
	Position     *Position `json:"position,omitempty"`
	YAML         string    `json:"yaml,omitempty"`
	KubeVersions []string  `json:"kubeVersions,omitempty"`
}

// NotChecked counts the installs that were not rendered.
func (r *Report) NotChecked() int {
	n := 0
	for _, install := range r.Installs {
		if install.Status != StatusChecked {
			n++
		}
	}
	return n
}
