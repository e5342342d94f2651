//go:build go1.21

package server

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"contractgate/guard"
)

// A larger body goes into a file, so that the gate's memory does not grow with the number of responses.
const largestInMemory = 1 << 16

type body struct {
	Text string `json:"text"`
	File string `json:"file,omitempty"`
}

// Equal bodies share a file, which is named after its content.
func bodyOf(content []byte) body {
	if len(content) <= largestInMemory {
		return body{Text: string(content)}
	}
	sum := sha256.Sum256(content)
	file := filepath.Join(guard.Settings.Folder, hex.EncodeToString(sum[:16]))
	if _, err := os.Stat(file); err != nil && os.WriteFile(file, content, 0o600) != nil {
		return body{Text: string(content)}
	}
	return body{File: file}
}

var errUnknownEncoding = errors.New("unknown content encoding")

func readBody(answer *http.Response) ([]byte, error) {
	most := guard.Settings.BodyBytes
	content, err := io.ReadAll(io.LimitReader(answer.Body, int64(most)+1))
	encodings := strings.Fields(strings.ReplaceAll(strings.ToLower(strings.Join(answer.Header.Values("Content-Encoding"), " ")), ",", " "))
	for i := len(encodings) - 1; i >= 0 && err == nil && len(content) > 0 && len(content) <= most; i-- {
		var decoded io.Reader
		switch encoded := bytes.NewReader(content); encodings[i] {
		case "identity", "utf-8":
			continue
		case "gzip", "x-gzip":
			decoded, err = gzip.NewReader(encoded)
		case "deflate":
			// The standard means zlib's framing, which many servers leave out.
			if decoded, err = zlib.NewReader(encoded); err != nil {
				decoded, err = flate.NewReader(bytes.NewReader(content)), nil
			}
		default:
			err = errUnknownEncoding
		}
		if err == nil {
			content, err = io.ReadAll(io.LimitReader(decoded, int64(most)+1))
		}
		if err != nil {
			return nil, errUnknownEncoding
		}
	}
	return content, err
}
