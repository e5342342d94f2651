//go:build go1.21

// Package survey starts the service and has every step performed, once for all tests.
package survey
