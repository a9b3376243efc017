# Written by rolefit export. Run it again when the manifests or the cluster change.
