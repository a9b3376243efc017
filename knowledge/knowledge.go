// Package knowledge embeds what rolefit knows: platform rules, component
// profiles, and what each Kubernetes version serves and creates.
package knowledge

import "embed"

// Files holds the folders platform, components and clusters.
//
//go:embed platform/*.yaml components/*.yaml clusters/*.tsv
var Files embed.FS
