package lms

import (
	"cmp"
	"encoding/xml"
	"io"
)

// element is a node of a document. The formats nest too deeply and too variously for a struct for each.
type element struct {
	XMLName    xml.Name
	Attributes []xml.Attr `xml:",any,attr"`
	Text       string     `xml:",chardata"`
	Children   []element  `xml:",any"`
}

func parent(name string, children ...element) element {
	return element{XMLName: xml.Name{Local: name}, Children: children}
}

func leaf(name, text string) element { return element{XMLName: xml.Name{Local: name}, Text: text} }

func (e element) with(attribute, value string) element {
	e.Attributes = append(e.Attributes, xml.Attr{Name: xml.Name{Local: attribute}, Value: value})
	return e
}

func (e *element) add(children ...element) { e.Children = append(e.Children, children...) }

func (e element) write(w io.Writer) error {
	return writeXML(w, func(encoder *xml.Encoder) error { return encoder.Encode(e) })
}

func writeXML(w io.Writer, content func(*xml.Encoder) error) error {
	encoder := xml.NewEncoder(w)
	encoder.Indent("", "  ")
	_, err := io.WriteString(w, xml.Header)
	return cmp.Or(err, content(encoder), encoder.EncodeToken(xml.CharData("\n")), encoder.Close())
}
