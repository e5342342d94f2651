package contract

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/textproto"
	"net/url"
	"slices"
	"strings"
)

// contractRequest is a request that is being put together. In a format, %s is an argument as text, %v is an
// argument as a JSON number or boolean, and %% is a percent sign.
type contractRequest struct {
	api                           *contractAPI
	route, method, path           string
	query, headers, cookies, form [][2]string
	body                          []byte
	parts                         *multipart.Writer
	partsBody                     *bytes.Buffer
	randoms                       map[string]string
	isStream                      bool
}

// User gives what one caller sends with every request, such as credentials.
func (api *contractAPI) User() *contractRequest {
	return &contractRequest{api: api, randoms: map[string]string{}}
}

// Request begins a request of this user.
func (user *contractRequest) Request(method, path string, args ...any) *contractRequest {
	r := user.api.User()
	r.query, r.headers, r.cookies = slices.Clone(user.query), slices.Clone(user.headers), slices.Clone(user.cookies)
	r.route, r.method, r.path = method+" "+path, method, r.fill(path, args, url.PathEscape)
	return r
}

func (r *contractRequest) fill(format string, args []any, escape func(string) string) string {
	var filled strings.Builder
	for i := 0; i < len(format); i++ {
		if format[i] != '%' {
			filled.WriteByte(format[i])
			continue
		}
		if i++; format[i] == '%' {
			filled.WriteByte('%')
			continue
		}
		text := fmt.Sprint(args[0])
		if random, ok := args[0].(contractRandom); ok {
			if _, known := r.randoms[random.name]; !known {
				r.randoms[random.name] = random.text
			}
			text = r.randoms[random.name]
		}
		switch args = args[1:]; {
		case format[i] == 'v' && (!json.Valid([]byte(text)) || strings.ContainsAny(text, `"{[`)):
			text = `"` + contractInJSON(text) + `"`
		case format[i] == 's' && escape != nil:
			text = escape(text)
		}
		filled.WriteString(text)
	}
	return filled.String()
}

func contractInJSON(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted[1 : len(quoted)-1])
}

func (r *contractRequest) add(to *[][2]string, name, format string, args []any) *contractRequest {
	*to = append(*to, [2]string{name, r.fill(format, args, nil)})
	return r
}

func (r *contractRequest) Query(name, format string, args ...any) *contractRequest {
	return r.add(&r.query, name, format, args)
}

func (r *contractRequest) Header(name, format string, args ...any) *contractRequest {
	return r.add(&r.headers, name, format, args)
}

func (r *contractRequest) Cookie(name, format string, args ...any) *contractRequest {
	return r.add(&r.cookies, name, format, args)
}

// BasicAuth takes user:password.
func (r *contractRequest) BasicAuth(name, format string, args ...any) *contractRequest {
	return r.Header(name, "Basic %s", base64.StdEncoding.EncodeToString([]byte(r.fill(format, args, nil))))
}

func (r *contractRequest) JSON(format string, args ...any) *contractRequest {
	return r.JSONAs("application/json", format, args...)
}

func (r *contractRequest) JSONAs(mediaType, format string, args ...any) *contractRequest {
	r.body = []byte(r.fill(format, args, contractInJSON))
	return r.Header("Content-Type", "%s", mediaType)
}

func (r *contractRequest) Text(mediaType, format string, args ...any) *contractRequest {
	r.body = []byte(r.fill(format, args, nil))
	return r.Header("Content-Type", "%s", mediaType)
}

// Form adds a field to a URL-encoded body.
func (r *contractRequest) Form(name, format string, args ...any) *contractRequest {
	r.add(&r.form, name, format, args)
	return r.Text("application/x-www-form-urlencoded", "%s", contractEncode(r.form))
}

// Part adds a field to a multipart body. The media type may be empty.
func (r *contractRequest) Part(name, mediaType, format string, args ...any) *contractRequest {
	return r.addPart(fmt.Sprintf("form-data; name=%q", name), mediaType, []byte(r.fill(format, args, nil)))
}

// File adds a file to a multipart body or, with no name, is the whole body.
func (r *contractRequest) File(name, fileName, mediaType, inBase64 string) *contractRequest {
	content, _ := base64.StdEncoding.DecodeString(inBase64)
	if name == "" {
		return r.Text(mediaType, "%s", string(content))
	}
	return r.addPart(fmt.Sprintf("form-data; name=%q; filename=%q", name, fileName), mediaType, content)
}

func (r *contractRequest) addPart(disposition, mediaType string, content []byte) *contractRequest {
	if r.parts == nil {
		r.partsBody = &bytes.Buffer{}
		r.parts = multipart.NewWriter(r.partsBody)
		r.Header("Content-Type", "%s", r.parts.FormDataContentType())
	}
	header := textproto.MIMEHeader{"Content-Disposition": {disposition}}
	if mediaType != "" {
		header.Set("Content-Type", mediaType)
	}
	part, _ := r.parts.CreatePart(header)
	part.Write(content)
	r.body = []byte(r.partsBody.String() + "\r\n--" + r.parts.Boundary() + "--\r\n")
	return r
}

// Stream says that the answer is a series of JSON documents.
func (r *contractRequest) Stream() *contractRequest {
	r.isStream = true
	return r
}

func contractEncode(pairs [][2]string) string {
	var encoded []string
	for _, each := range pairs {
		encoded = append(encoded, url.QueryEscape(each[0])+"="+url.QueryEscape(each[1]))
	}
	return strings.Join(encoded, "&")
}
