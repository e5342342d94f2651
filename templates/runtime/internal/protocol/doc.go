//go:build go1.21

// Package protocol declares the plan that the gate writes and the records that it reads back.
// src/protocol is the other side, and a test compares the two.
package protocol
