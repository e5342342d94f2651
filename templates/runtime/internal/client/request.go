//go:build go1.21

package client

import (
	"bytes"
	"io"
	"mime"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"strings"

	"contractgate/internal/protocol"
	"contractgate/internal/words"
)

// Input is a filled parameter or form field.
type Input struct {
	Name   string
	Value  string
	File   bool
	Secret bool
	Unsure bool
}

// Request is a request with its gaps filled, not yet tied to a server or to credentials.
type Request struct {
	Method, Path            string
	Query, Headers, Cookies []Input
	Form                    []Input
	MediaType               string
	Body                    []byte
	// Sent holds each scalar input by its plain name.
	Sent           map[string]string
	SecretSegments []string
	Guessed        []string
	Varies         string
	Invalid        bool
	Variant        string
	// Supplied holds every scalar, those in lists too.
	Supplied []Input
}

func EncodeQuery(inputs []Input) string {
	var encoded []string
	for _, each := range inputs {
		encoded = append(encoded, url.QueryEscape(each.Name)+"="+url.QueryEscape(each.Value))
	}
	return strings.Join(encoded, "&")
}

func (o *Request) Target() string {
	if len(o.Query) == 0 {
		return o.Path
	}
	return o.Path + "?" + EncodeQuery(o.Query)
}

func (o *Request) AllHeaders() []Input {
	headers := append([]Input{}, o.Headers...)
	if o.MediaType != "" {
		headers = append(headers, Input{Name: "Content-Type", Value: o.MediaType})
	}
	var cookies []string
	for _, each := range o.Cookies {
		cookies = append(cookies, each.Name+"="+each.Value)
	}
	if len(cookies) > 0 {
		headers = append(headers, Input{Name: "Cookie", Value: strings.Join(cookies, "; "), Secret: true})
	}
	return headers
}

// Remember notes the value of an input. Of several with one name, the first counts.
func (o *Request) Remember(name, content string) {
	if _, known := o.Sent[words.Plain(name)]; !known {
		o.Sent[words.Plain(name)] = content
	}
}

var quoteEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\r", "%0D", "\n", "%0A")

// WriteMultipart makes the body from the form, whose fields these are.
func (o *Request) WriteMultipart(fields []protocol.Pair) {
	var content bytes.Buffer
	writer := multipart.NewWriter(&content)
	writer.SetBoundary("contract-gate-boundary-7d41c9e2b6")
	for i, each := range fields {
		if each.File == nil {
			header := textproto.MIMEHeader{"Content-Disposition": {`form-data; name="` + quoteEscaper.Replace(each.Name) + `"`}}
			if each.MediaType != "" {
				header.Set("Content-Type", each.MediaType)
			}
			part, _ := writer.CreatePart(header)
			io.WriteString(part, o.Form[i].Value)
			continue
		}
		file, _ := writer.CreatePart(textproto.MIMEHeader{
			"Content-Disposition": {mime.FormatMediaType("form-data", map[string]string{"name": each.Name, "filename": each.File.Name})},
			"Content-Type":        {each.File.MediaType},
		})
		file.Write(each.File.Content)
	}
	writer.Close()
	o.MediaType, o.Body = writer.FormDataContentType(), content.Bytes()
}

func (o *Request) Secrets() (found []string) {
	for _, inputs := range [][]Input{o.Query, o.Headers, o.Cookies} {
		for _, each := range inputs {
			if each.Secret {
				found = append(found, each.Name+"="+each.Value)
			}
		}
	}
	return found
}
