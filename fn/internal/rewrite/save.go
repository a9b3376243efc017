package rewrite

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Save replaces each file with its output, keeping its mode and any link to it.
// All are written out before the first is replaced, so a full disk changes none.
func Save(files []File) error {
	type staged struct{ draft, target string }
	var drafts []staged
	defer func() {
		for _, d := range drafts {
			_ = os.Remove(d.draft) // gone already, if all went well
		}
	}()
	for _, f := range files {
		target, err := filepath.EvalSymlinks(f.Stream.Name)
		var draft string
		if err == nil {
			draft, err = stage(target, f)
			drafts = append(drafts, staged{draft, target})
		}
		if err != nil {
			return fmt.Errorf("writing %s: %w; no file was changed", f.Stream.Name, err)
		}
	}
	for i, d := range drafts {
		if err := os.Rename(d.draft, d.target); err != nil {
			return fmt.Errorf("replacing %s: %w; %d files before it were mended, so run this again", d.target, err, i)
		}
	}
	return nil
}

func stage(target string, f File) (string, error) {
	info, err := os.Stat(target)
	if err != nil {
		return "", err
	}
	if !info.Mode().IsRegular() {
		return "", errors.New("it is not a regular file")
	}
	if now, err := os.ReadFile(target); err != nil {
		return "", err
	} else if !bytes.Equal(now, f.Stream.Bytes()) {
		return "", errors.New("something else changed it since it was read")
	}
	file, err := os.CreateTemp(filepath.Dir(target), ".rolefit-*")
	if err != nil {
		return "", err
	}
	_, err = file.Write(f.Output)
	keepOwner(file, info)
	return file.Name(), errors.Join(err, file.Chmod(info.Mode()), file.Sync(), file.Close())
}
