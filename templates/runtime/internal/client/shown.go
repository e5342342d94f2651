//go:build go1.21

package client

import (
	"bytes"
	"net/url"
	"slices"
	"strings"

	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

const mask = "***"

func (o *Request) Shown(nesting int) *protocol.ShownRequest {
	hidden := *o
	hidden.Query = nil
	for _, each := range maskInputs(o.Query) {
		hidden.Query = append(hidden.Query, Input{Name: each.Name, Value: each.Value})
	}
	segments := strings.Split(o.Path, "/")
	for i, each := range segments {
		if slices.Contains(o.SecretSegments, each) {
			segments[i] = mask
		}
	}
	hidden.Path = strings.Join(segments, "/")
	shown := &protocol.ShownRequest{
		Method:  o.Method,
		Path:    strings.ReplaceAll(hidden.Target(), url.QueryEscape(mask), mask),
		Headers: maskInputs(o.AllHeaders()),
		Form:    maskInputs(o.Form),
	}
	if o.Form == nil && len(o.Body) > 0 {
		shown.Body = excerpt(o.Body, nesting, 4000, func(key string) string { return key })
	}
	return shown
}

func maskInputs(inputs []Input) (masked []protocol.ShownInput) {
	for _, each := range inputs {
		if each.Secret || run.IsSecretName(each.Name) {
			each.Value = mask
		}
		masked = append(masked, protocol.ShownInput{Name: each.Name, Value: each.Value, File: each.File})
	}
	return masked
}

func excerpt(content []byte, nesting, most int, showKey func(string) string) string {
	if parsed, err := jsonvalue.Parse(content, nesting); err == nil {
		return words.ShortenAtWord(maskedJSON(parsed, showKey), most)
	}
	if bytes.IndexByte(content, 0) >= 0 {
		return "(binary)"
	}
	return words.ShortenAtWord(strings.TrimSpace(string(content)), most)
}

// Excerpt gives the start of the body, less its secrets.
func (r *Response) Excerpt() string {
	return excerpt(r.Content(), run.Plan().Limits.Nesting, 1000, words.Key)
}

// LongExcerpt is for the gate to read, and not to show. It keeps a complaint that stands under a name like a secret's.
func (r *Response) LongExcerpt() string { return words.ShortenAtWord(string(r.Content()), 8000) }

// maskedJSON prints the value without what stands under a name like a secret's.
func maskedJSON(v *jsonvalue.Value, showKey func(string) string) string {
	var parts []string
	switch v.Kind {
	case "object":
		for _, key := range v.Keys {
			shown := jsonvalue.Quote(mask)
			if !run.IsSecretName(key) {
				shown = maskedJSON(v.Fields[key], showKey)
			}
			parts = append(parts, jsonvalue.Quote(showKey(key))+":"+shown)
		}
		return "{" + strings.Join(parts, ",") + "}"
	case "array":
		for _, item := range v.Items {
			parts = append(parts, maskedJSON(item, showKey))
		}
		return "[" + strings.Join(parts, ",") + "]"
	case "string":
		return jsonvalue.Quote(v.Scalar)
	case "null":
		return "null"
	}
	return v.Scalar
}
