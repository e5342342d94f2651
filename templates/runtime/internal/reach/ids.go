//go:build go1.21

package reach

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

// layersOf gives a body and what its envelopes hold. It does not enter a related object, such as an owner.
func layersOf(r *protocol.Resource, body *jsonvalue.Value) (found []*jsonvalue.Value) {
	for queue := []*jsonvalue.Value{body}; body != nil && len(queue) > 0; queue = queue[1:] {
		layer := queue[0]
		found = append(found, layer)
		for _, key := range layer.Keys {
			namesResource := r.Noun != "" && strings.Contains(words.Plain(key), strings.TrimSuffix(r.Noun, "y"))
			if len(layer.Keys) == 1 || namesResource || slices.Contains(run.Plan().Conventions.EnvelopeKeys, words.Plain(key)) {
				queue = append(queue, layer.Fields[key])
			}
		}
	}
	return found
}

func firstNamed(layers []*jsonvalue.Value, names []string) (string, bool) {
	for _, name := range names {
		for _, layer := range layers {
			for _, key := range layer.Keys {
				if field := layer.Fields[key]; words.Plain(key) == words.Plain(name) && field.IsScalar() && field.Scalar != "" {
					return field.Scalar, true
				}
			}
		}
	}
	return "", false
}

func idOfCreated(r *protocol.Resource, response *client.Response) (string, bool) {
	layers := layersOf(r, response.JSON())
	for _, layer := range layers {
		if len(layer.Items) == 1 {
			layers = append(layers, layersOf(r, layer.Items[0])...)
		}
	}
	if id, ok := firstNamed(layers, r.Names); ok {
		return id, true
	}
	if location, err := url.Parse(response.Header.Get("Location")); err == nil && strings.Trim(location.Path, "/") != "" {
		return path.Base(location.Path), true
	}
	if id, ok := response.SentAny(r.Names); ok {
		return id, true
	}
	if id, ok := firstNamed(layers, r.WeakNames); ok {
		return id, true
	}
	// A bare id has a digit, and a word such as "saved" has none.
	if bare := client.ScalarAt(response, ""); len(bare) <= 128 && strings.ContainsAny(bare, "0123456789") && !strings.ContainsAny(bare, " \n<") {
		return bare, true
	}
	return "", false
}

func itemsOf(r *protocol.Resource, list *jsonvalue.Value) (items []*jsonvalue.Value) {
	for _, layer := range layersOf(r, list) {
		if len(layer.Items) > 0 {
			return layer.Items
		}
	}
	list.EachField(func(_, _ string, field *jsonvalue.Value) {
		if items == nil && len(field.Items) > 0 && field.Items[0].Kind == "object" {
			items = field.Items
		}
	})
	return items
}

func idOfItem(r *protocol.Resource, item *jsonvalue.Value) (string, bool) {
	if item.IsScalar() {
		return item.Scalar, true
	}
	return firstNamed(layersOf(r, item), append(slices.Clone(r.Names), r.WeakNames...))
}

// namedIn gives the field of the first of these names that the response has, or else that its request had.
func namedIn(response *client.Response, names []string) (found string, ok bool) {
	for _, name := range names {
		response.JSON().EachField(func(_, key string, field *jsonvalue.Value) {
			if !ok && words.Plain(key) == words.Plain(name) && field.IsScalar() && field.Scalar != "" {
				found, ok = field.Scalar, true
			}
		})
	}
	if !ok {
		return response.SentAny(names)
	}
	return found, true
}
