//go:build go1.21

// Package contractgate is what Contract Gate's generated tests call. It starts the service, sends
// the requests of a plan, and holds the responses to the spec. It needs only the standard library.
//
// The build line on each file gives it modern Go inside a module with an old go directive.
package contractgate
