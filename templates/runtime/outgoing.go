//go:build go1.21

package contractgate

import (
	"bytes"
	"mime"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"slices"
	"strings"
)

const mask = "***"

// input is a filled parameter or form field.
type input struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	File   bool   `json:"file,omitempty"`
	secret bool
	unsure bool
}

// outgoing is a request with its gaps filled, not yet tied to a server or to credentials.
type outgoing struct {
	method, path            string
	query, headers, cookies []input
	form                    []input
	mediaType               string
	body                    []byte
	// sent holds each scalar input by its plain name.
	sent           map[string]string
	secretSegments []string
	guessed        []string
	varies         string
	invalid        bool
}

func (f *filler) prepare(planned request) *outgoing {
	out := &outgoing{method: planned.Method, varies: planned.Varies, invalid: planned.Invalid, sent: map[string]string{}}
	for _, piece := range planned.Path {
		filled := f.fill(piece.Value, url.PathEscape)
		out.path += filled
		if isSecretName(piece.Name) && filled != "" {
			out.secretSegments = append(out.secretSegments, filled)
		}
		if unescaped, err := url.PathUnescape(filled); err == nil && piece.Name != "" {
			out.remember(piece.Name, unescaped)
		}
	}
	out.query = out.fillPairs(f, planned.Query)
	configured := slices.DeleteFunc(slices.Clone(f.session.plan.Headers), func(each pair) bool { return strings.EqualFold(each.Name, out.varies) })
	out.headers = out.fillPairs(f, append(slices.Clone(planned.Headers), configured...))
	out.cookies = out.fillPairs(f, planned.Cookies)
	if planned.Body != nil {
		out.fillBody(f, planned.Body)
	}
	out.guessed = f.guessed
	return out
}

func (o *outgoing) remember(name, content string) {
	if _, known := o.sent[plain(name)]; !known {
		o.sent[plain(name)] = content
	}
}

func (o *outgoing) fillPairs(f *filler, pairs []pair) (filled []input) {
	for _, each := range pairs {
		if each.File != nil {
			filled = append(filled, input{Name: each.Name, Value: each.File.Name, File: true})
			continue
		}
		content := f.fill(each.Value, verbatim)
		o.remember(each.Name, content)
		filled = append(filled, input{Name: each.Name, Value: content, secret: each.Secret, unsure: each.Unsure})
	}
	return filled
}

func (o *outgoing) fillBody(f *filler, planned *body) {
	o.mediaType = planned.MediaType
	switch planned.Encoding {
	case "json":
		o.body = []byte(f.fill(planned.Text, insideJSONString))
		parsed, _ := parseJSON(o.body, f.session.plan.Limits.Nesting)
		parsed.eachField(func(_, key string, field *value) {
			if field.isScalar() {
				o.remember(key, field.scalar)
			}
		})
	case "form":
		o.form = o.fillPairs(f, planned.Fields)
		o.body = []byte(encodeQuery(o.form))
	case "multipart":
		o.form = o.fillPairs(f, planned.Fields)
		o.writeMultipart(planned.Fields)
	case "file":
		o.body = planned.File.Content
	default:
		o.body = []byte(f.fill(planned.Text, verbatim))
	}
}

func (o *outgoing) writeMultipart(fields []pair) {
	var content bytes.Buffer
	writer := multipart.NewWriter(&content)
	writer.SetBoundary("contract-gate-boundary-7d41c9e2b6")
	for i, each := range fields {
		if each.File == nil {
			writer.WriteField(each.Name, o.form[i].Value)
			continue
		}
		file, _ := writer.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {mime.FormatMediaType("form-data", map[string]string{"name": each.Name, "filename": each.File.Name})},
			"Content-Type":        {each.File.MediaType},
		})
		file.Write(each.File.Content)
	}
	writer.Close()
	o.mediaType, o.body = writer.FormDataContentType(), content.Bytes()
}

func encodeQuery(inputs []input) string {
	var encoded []string
	for _, each := range inputs {
		encoded = append(encoded, url.QueryEscape(each.Name)+"="+url.QueryEscape(each.Value))
	}
	return strings.Join(encoded, "&")
}

func (o *outgoing) target() string {
	if len(o.query) == 0 {
		return o.path
	}
	return o.path + "?" + encodeQuery(o.query)
}

func (o *outgoing) allHeaders() []input {
	headers := append([]input{}, o.headers...)
	if o.mediaType != "" {
		headers = append(headers, input{Name: "Content-Type", Value: o.mediaType})
	}
	var cookies []string
	for _, each := range o.cookies {
		cookies = append(cookies, each.Name+"="+each.Value)
	}
	if len(cookies) > 0 {
		headers = append(headers, input{Name: "Cookie", Value: strings.Join(cookies, "; "), secret: true})
	}
	return headers
}

// shownRequest is a request as reports may show it.
type shownRequest struct {
	Method  string  `json:"method"`
	Path    string  `json:"path"`
	Headers []input `json:"headers,omitempty"`
	Form    []input `json:"form,omitempty"`
	Body    string  `json:"body,omitempty"`
}

func (o *outgoing) shown(nesting int) *shownRequest {
	hidden := *o
	hidden.query = maskInputs(o.query)
	segments := strings.Split(o.path, "/")
	for i, each := range segments {
		if slices.Contains(o.secretSegments, each) {
			segments[i] = mask
		}
	}
	hidden.path = strings.Join(segments, "/")
	shown := &shownRequest{
		Method:  o.method,
		Path:    strings.ReplaceAll(hidden.target(), url.QueryEscape(mask), mask),
		Headers: maskInputs(o.allHeaders()),
		Form:    maskInputs(o.form),
	}
	if o.form == nil {
		shown.Body = excerpt(o.body, nesting, 4000)
	}
	return shown
}

func maskInputs(inputs []input) (masked []input) {
	for _, each := range inputs {
		if each.secret || isSecretName(each.Name) {
			each.Value = mask
		}
		masked = append(masked, each)
	}
	return masked
}

func excerpt(content []byte, nesting, most int) string {
	if parsed, err := parseJSON(content, nesting); err == nil {
		return shortenAtWord(parsed.masked(), most)
	}
	if bytes.IndexByte(content, 0) >= 0 {
		return "(binary)"
	}
	return shortenAtWord(strings.TrimSpace(string(content)), most)
}
