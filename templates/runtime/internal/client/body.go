//go:build go1.21

package client

import (
	"bytes"
	"net/http"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

// Documents is a body as the spec has it read: each of its JSON documents, and their schema.
type Documents struct {
	Values []*jsonvalue.Value
	Schema int
	// Held says that the spec documents JSON here, so that a body which is none breaks it.
	Held bool
}

// Documents picks the schema by the Content-Type. If none applies, it says why.
func (r *Response) Documents() (found Documents, whyNone string) {
	documented := r.Spec().ResponseFor(r.Status)
	if documented == nil || documented.Schema == nil || r.Request.Method == http.MethodHead || r.Status == http.StatusNoContent && r.StatusIsCovered() {
		return found, "The spec documents no JSON body for the status " + r.StatusLine() + "."
	}
	content, ambiguous := documented.ContentFor(r.Header.Get("Content-Type"))
	switch {
	case ambiguous:
		return found, "The Content-Type does not say which of the documented media types the body has."
	case content == nil:
		content, found.Held = &protocol.Content{Schema: documented.Schema}, true
	case content.Schema == nil:
		return found, "The body is sent as " + r.MediaType() + ", for which the spec has no JSON schema."
	default:
		found.Held = IsJSONType(r.MediaType()) || content.Stream
	}
	if found.Schema = *content.Schema; r.JSON() != nil {
		found.Values = []*jsonvalue.Value{r.JSON()}
	}
	if content.Stream {
		found.Values, _ = jsonvalue.ParseStream(bytes.ReplaceAll(r.Content(), []byte{recordSeparator}, []byte{' '}), run.Plan().Limits.Nesting)
		if len(bytes.TrimSpace(r.Content())) == 0 {
			return found, "The stream was empty. Create an item under setup or with before-start."
		}
		// Some specs describe a stream as the list of its documents.
		if run.Plan().Schemas[found.Schema].Items != nil && len(found.Values) > 0 && found.Values[0].Kind != "array" {
			found.Values = []*jsonvalue.Value{{Kind: "array", Items: found.Values}}
		}
	}
	return found, ""
}

// It begins each document of application/json-seq.
const recordSeparator = 0x1e
