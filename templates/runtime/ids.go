//go:build go1.21

package contractgate

import (
	"net/url"
	"path"
	"slices"
	"strings"
)

var envelopeKeys = []string{"data", "result", "results", "item", "items", "payload", "message", "response", "body", "value", "content", "resource", "record", "records", "embedded", "attributes", "metadata"}

// layers gives a body and what its envelopes hold. It does not enter a related object, such as an owner.
func (r *resource) layers(body *value) (found []*value) {
	for queue := []*value{body}; body != nil && len(queue) > 0; queue = queue[1:] {
		layer := queue[0]
		found = append(found, layer)
		for _, key := range layer.keys {
			namesResource := r.Noun != "" && strings.Contains(plain(key), strings.TrimSuffix(r.Noun, "y"))
			if len(layer.keys) == 1 || namesResource || slices.Contains(envelopeKeys, plain(key)) {
				queue = append(queue, layer.fields[key])
			}
		}
	}
	return found
}

func firstNamed(layers []*value, names []string) (string, bool) {
	for _, name := range names {
		for _, layer := range layers {
			for _, key := range layer.keys {
				if field := layer.fields[key]; plain(key) == plain(name) && field.isScalar() && field.scalar != "" {
					return field.scalar, true
				}
			}
		}
	}
	return "", false
}

func (r *resource) idOfCreated(response *Response) (string, bool) {
	layers := r.layers(response.json())
	for _, layer := range layers {
		if len(layer.items) == 1 {
			layers = append(layers, r.layers(layer.items[0])...)
		}
	}
	if id, ok := firstNamed(layers, r.Names); ok {
		return id, true
	}
	if location, err := url.Parse(response.Header.Get("Location")); err == nil && strings.Trim(location.Path, "/") != "" {
		return path.Base(location.Path), true
	}
	if id, ok := response.sentAny(r.Names); ok {
		return id, true
	}
	if id, ok := firstNamed(layers, r.WeakNames); ok {
		return id, true
	}
	// A bare id has a digit, and a word such as "saved" has none.
	if bare := scalarAt(response, ""); len(bare) <= 128 && digits.MatchString(bare) && !strings.ContainsAny(bare, " \n<") {
		return bare, true
	}
	return "", false
}

func (r *resource) itemsOf(list *value) (items []*value) {
	for _, layer := range r.layers(list) {
		if len(layer.items) > 0 {
			return layer.items
		}
	}
	list.eachField(func(_, _ string, field *value) {
		if items == nil && len(field.items) > 0 && field.items[0].kind == "object" {
			items = field.items
		}
	})
	return items
}

func (r *resource) idOfItem(item *value) (string, bool) {
	if item.isScalar() {
		return item.scalar, true
	}
	return firstNamed(r.layers(item), append(slices.Clone(r.Names), r.WeakNames...))
}
