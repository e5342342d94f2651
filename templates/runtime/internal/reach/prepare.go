//go:build go1.21

package reach

import (
	"net/url"
	"slices"
	"strings"

	"contractgate/internal/client"
	"contractgate/internal/jsonvalue"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
)

func (f *filler) prepare(planned protocol.Request) *client.Request {
	out := &client.Request{Method: planned.Method, Varies: planned.Varies, Invalid: planned.Invalid, Variant: planned.Variant, Sent: map[string]string{}}
	for _, piece := range planned.Path {
		filled := f.fill(piece.Value, func(value string) string { return url.PathEscape(withoutParent(value, out.Path)) })
		out.Path += filled
		if run.IsSecretName(piece.Name) && filled != "" {
			out.SecretSegments = append(out.SecretSegments, filled)
		}
		if unescaped, err := url.PathUnescape(filled); err == nil && piece.Name != "" {
			out.Remember(piece.Name, unescaped)
		}
	}
	out.Query = f.fillPairs(out, planned.Query)
	configured := slices.DeleteFunc(slices.Clone(f.session.plan.Headers), func(each protocol.Pair) bool { return strings.EqualFold(each.Name, out.Varies) })
	out.Headers = f.fillPairs(out, append(slices.Clone(planned.Headers), configured...))
	out.Cookies = f.fillPairs(out, planned.Cookies)
	if planned.Body != nil {
		f.fillBody(out, planned.Body)
	}
	out.Guessed = f.guessed
	return out
}

// outlineOf gives the request that this filler prepared as text, without its random values, and whether it has any.
func (f *filler) outlineOf(out *client.Request) (outline string, isRandom bool) {
	outline = out.Target() + "\n" + client.EncodeQuery(out.AllHeaders()) + "\n" + string(out.Body)
	for _, each := range f.used {
		if each.gap.Gap == "fresh" {
			outline, isRandom = strings.Replace(outline, each.value, "", 1), true
		}
	}
	return outline, isRandom
}

// withoutParent cuts a resource's full name, such as shelves/7, to its id where the path already spells the rest.
func withoutParent(name, pathSoFar string) string {
	if cut := strings.LastIndex(name, "/") + 1; cut > 1 && strings.HasSuffix(pathSoFar, "/"+name[:cut]) {
		return name[cut:]
	}
	return name
}

func (f *filler) fillPairs(o *client.Request, pairs []protocol.Pair) (filled []client.Input) {
	for _, each := range pairs {
		if each.File != nil {
			filled = append(filled, client.Input{Name: each.Name, Value: each.File.Name, File: true})
			continue
		}
		content := f.fill(each.Value, verbatim)
		o.Remember(each.Name, content)
		filled = append(filled, client.Input{Name: each.Name, Value: content, Secret: each.Secret, Unsure: each.Unsure})
	}
	return filled
}

func (f *filler) fillBody(o *client.Request, planned *protocol.Body) {
	o.MediaType = planned.MediaType
	switch planned.Encoding {
	case "json":
		o.Body = []byte(f.fill(planned.Text, insideJSONString))
		parsed, _ := jsonvalue.Parse(o.Body, f.session.plan.Limits.Nesting)
		parsed.EachScalar("", func(key, scalar string) { o.Supplied = append(o.Supplied, client.Input{Name: key, Value: scalar}) })
		parsed.EachField(func(_, key string, field *jsonvalue.Value) {
			if field.IsScalar() {
				o.Remember(key, field.Scalar)
			}
		})
	case "form":
		o.Form = f.fillPairs(o, planned.Fields)
		o.Body = []byte(client.EncodeQuery(o.Form))
	case "multipart":
		o.Form = f.fillPairs(o, planned.Fields)
		o.WriteMultipart(planned.Fields)
	case "file":
		o.Body = planned.File.Content
	default:
		o.Body = []byte(f.fill(planned.Text, verbatim))
	}
}
