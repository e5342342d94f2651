//go:build go1.21

// Package kinds has one file for each kind of claim. Each declares the table that a generated test
// fills in, and the rule that holds the responses to it.
package kinds
