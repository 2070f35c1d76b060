package console

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"

	"loopquiz/engine/internal/inspect"
	"loopquiz/engine/internal/sim"
)

// column is a heading and its cells. Cells missing from the end are empty.
type column struct {
	heading string
	cells   []string
}

func (c *column) set(row int, text string) {
	c.cells = append(c.cells, make([]string, row+1-len(c.cells))...)
	c.cells[row] = text
}

func (c *console) table(args []goja.Value) {
	call := goja.FunctionCall{Arguments: args}
	data, ok := call.Argument(0).(*goja.Object)
	if !ok || sim.Callable(data) {
		c.log([]goja.Value{call.Argument(0)})
		return
	}
	switch kind := c.KindOf(data); {
	case kind == inspect.Map || kind == inspect.Set:
		c.print(c.draw(c.collectionColumns(data, kind)))
	case sim.IsNamespace(data), kind == inspect.Host, kind == inspect.Plain && data.GetSymbol(goja.SymIterator) != nil:
		c.Refuse("console.table(Iterable)")
	default:
		c.print(c.draw(c.recordColumns(data, call.Argument(1))))
	}
}

func (c *console) collectionColumns(data *goja.Object, kind inspect.Kind) []*column {
	index, keys, values := &column{heading: "(iteration index)"}, &column{heading: "Key"}, &column{heading: "Values"}
	c.VM.ForOf(data, func(member goja.Value) bool {
		index.cells = append(index.cells, strconv.Itoa(len(index.cells)))
		if kind == inspect.Map {
			pair := member.ToObject(c.VM)
			keys.cells = append(keys.cells, c.cell(pair.Get("0")))
			member = pair.Get("1")
		}
		values.cells = append(values.cells, c.cell(member))
		return true
	})
	if kind == inspect.Set {
		return []*column{index, values}
	}
	return []*column{index, keys, values}
}

// recordColumns has a column for each wanted property of the rows, or for each that they have.
func (c *console) recordColumns(data *goja.Object, wanted goja.Value) []*column {
	index, values := &column{heading: "(index)", cells: data.Keys()}, &column{heading: "Values"}
	byName := map[string]*column{}
	order := c.VM.CreateObject(nil) // columns come in the order of an object's keys: numbers first
	for row, key := range index.cells {
		record, isRecord := data.Get(key).(*goja.Object)
		if !isRecord && goja.IsUndefined(wanted) {
			values.set(row, c.cell(data.Get(key)))
			continue
		}
		for _, name := range c.columnNames(record, wanted) {
			if byName[name] == nil {
				byName[name] = &column{heading: name}
				sim.Must(order.Set(name, true))
			}
			if isRecord && slices.Contains(record.GetOwnPropertyNames(), name) {
				byName[name].set(row, c.cell(record.Get(name)))
			}
		}
	}
	columns := []*column{index}
	for _, name := range order.Keys() {
		columns = append(columns, byName[name])
	}
	if values.cells != nil {
		columns = append(columns, values)
	}
	return columns
}

func (c *console) columnNames(record *goja.Object, wanted goja.Value) []string {
	if goja.IsUndefined(wanted) {
		return record.Keys()
	}
	if list, ok := wanted.(*goja.Object); !ok || c.KindOf(list) != inspect.Array {
		c.Refuse("console.table(data, " + wanted.String() + ")")
	}
	var names []string
	c.VM.ForOf(wanted, func(name goja.Value) bool {
		names = append(names, name.String())
		return true
	})
	return names
}

func (c *console) cell(value goja.Value) string {
	options := c.Defaults()
	options.Depth, options.MaxArrayLength = 0, 3
	if c.NamesSubclasses {
		options.BreakLength = inspect.Unlimited
	}
	if object, ok := value.(*goja.Object); ok && len(object.Keys()) > 2 {
		if kind := c.KindOf(object); kind != inspect.Array && kind != inspect.TypedArray && kind != inspect.Function {
			options.Depth = -1
		}
	}
	return c.Inspect(value, options)
}

func (c *console) draw(columns []*column) string {
	rows := make([][]string, len(columns[0].cells)+1)
	rules := make([]string, len(columns))
	for i, column := range columns {
		cells := append([]string{column.heading}, column.cells...)
		cells = append(cells, make([]string, len(rows)-len(cells))...)
		widest := 0
		for _, cell := range cells {
			widest = max(widest, c.Measure(cell))
		}
		for row, cell := range cells {
			rows[row] = append(rows[row], c.pad(cell, widest))
		}
		rules[i] = strings.Repeat("─", widest+2)
	}
	lines := []string{"┌" + strings.Join(rules, "┬") + "┐"}
	for i, row := range rows {
		lines = append(lines, "│ "+strings.Join(row, " │ ")+" │")
		if i == 0 {
			lines = append(lines, "├"+strings.Join(rules, "┼")+"┤")
		}
	}
	return strings.Join(append(lines, "└"+strings.Join(rules, "┴")+"┘"), "\n")
}

// pad aligns a cell to the left, or centres it as older versions do.
func (c *console) pad(cell string, width int) string {
	spare, before := width-c.Measure(cell), 0
	if !c.CompactLayout {
		before = spare / 2
	}
	return strings.Repeat(" ", before) + cell + strings.Repeat(" ", spare-before)
}
