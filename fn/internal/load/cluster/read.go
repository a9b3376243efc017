package cluster

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"strconv"
)

const pageSize = 500

// List calls each for every object of a collection. It holds only one at a time.
func List[T any](ctx context.Context, c *Client, path string, each func(*T)) error {
	seen := map[string]bool{}
	for next := ""; ; {
		query := url.Values{"limit": {strconv.Itoa(pageSize)}}
		if next != "" {
			query.Set("continue", next)
		}
		err := c.do(ctx, request{path: path, query: query}, func(body io.Reader) (err error) {
			next, err = readPage(json.NewDecoder(body), each)
			if err == nil && seen[next] {
				return errors.New("it repeats a page of the list; check any proxy in front of it")
			}
			seen[next] = true
			return err
		})
		if err != nil || next == "" {
			return err
		}
	}
}

func readPage[T any](d *json.Decoder, each func(*T)) (next string, _ error) {
	var metadata struct{ Continue string }
	_, err := d.Token()
	for err == nil && d.More() {
		var key json.Token
		switch key, err = d.Token(); {
		case err != nil:
		case key == "items":
			err = readItems(d, each)
		case key == "metadata":
			err = d.Decode(&metadata)
		default:
			err = d.Decode(new(json.RawMessage))
		}
	}
	if err == nil {
		_, err = d.Token() // the closing brace, unless the answer was cut off
	}
	return metadata.Continue, err
}

func readItems[T any](d *json.Decoder, each func(*T)) error {
	if start, err := d.Token(); err != nil || start == nil {
		return err
	}
	for d.More() {
		var item T
		if err := d.Decode(&item); err != nil {
			return err
		}
		each(&item)
	}
	_, err := d.Token()
	return err
}

// The most that is read of one log.
const (
	LogLines = 10_000
	LogBytes = 8 << 20
)

// Container is a run of one container of a pod.
type Container struct {
	Namespace, Pod, Name string
	Previous             bool
}

// Log hands the last lines of a container's log to read. Of those, it gets the first LogBytes.
func (c *Client) Log(ctx context.Context, of Container, lines int, read func(io.Reader) error) error {
	query := url.Values{
		"container": {of.Name}, "previous": {strconv.FormatBool(of.Previous)}, "tailLines": {strconv.Itoa(lines)}, "limitBytes": {strconv.Itoa(LogBytes)},
	}
	return c.do(ctx, request{path: "/api/v1/namespaces/" + of.Namespace + "/pods/" + of.Pod + "/log", query: query}, func(body io.Reader) error {
		return read(io.LimitReader(body, LogBytes))
	})
}
