//go:build go1.21

// Package check collects what one test found, and turns it into the test's outcome.
package check
