//go:build go1.21

// Package conform walks a response body along its schema, and lets a rule look at each value.
package conform
