// Package lib represents a library that a model knows.
package lib

import (
	"errors"
	"os"
)

type Object interface{ Name() string }

type Base struct{ name string }

func (b *Base) Name() string { return b.name }

type Reader interface{ Use(Object) error }

// Client has its methods in another order than Reader.
type Client interface {
	Close() error
	Other(Object) error
	Reader
}

type client struct{}

func (client) Close() error         { return nil }
func (client) Other(o Object) error { return Try() }
func (client) Use(o Object) error   { return errors.New(o.Name()) }

//go:noinline
func Connect() Client { return client{} }

//go:noinline
func Try() error { return os.Chdir(".") }

//go:noinline
func Flag() bool { return len(os.Args) > 1 }

var callbacks []any

// Later keeps a function, and the program never calls it itself.
//
//go:noinline
func Later(callback any) { callbacks = append(callbacks, callback) }

//go:noinline
func Retry(f func() error) error { return f() }
