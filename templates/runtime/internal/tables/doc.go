//go:build go1.21

// Package tables reads the table of each generated test from its Go source.
package tables
