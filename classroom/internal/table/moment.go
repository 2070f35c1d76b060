package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"

	"loopquiz/internal/i18n"
)

var (
	clockPattern = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(上午|下午)?\s*t?(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?m\.?|(上午|下午))?\s*(?:(z|gmt|utc)\b)?\s*(?:([+-])(\d\d?):?(\d\d)?)?`)
	})
	datePartPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+|[a-z]{3,}`) })
)

// moment is a timestamp as a platform wrote it. 01/02/2027 has two readings, and any other date one.
type moment struct {
	dayFirst, monthFirst time.Time // zero where the date cannot be read so
	hasClock             bool
	hasSeconds           bool
}

// readMoment reads the timestamps of forms, spreadsheets and Moodle. One without a zone is in the given zone.
func readMoment(text string, zone *time.Location) moment {
	text = strings.ToLower(norm.NFKC.String(text))
	var m moment
	var clock time.Duration
	if parts := clockPattern().FindStringSubmatch(text); parts != nil {
		if clock, zone = readClock(parts, zone); zone == nil {
			return m
		}
		text = strings.Replace(text, parts[0], " ", 1)
		m.hasClock, m.hasSeconds = true, parts[4] != ""
	}
	numbers, month := readDateParts(text)
	on := func(year, month, day int) time.Time {
		if year < 100 {
			year += 2000
		}
		date := time.Date(year, time.Month(month), day, 0, 0, int(clock.Seconds()), 0, zone)
		if date.Day() != day || int(date.Month()) != month || year < 1970 || year > 9999 {
			return time.Time{}
		}
		return date
	}
	switch {
	case month > 0 && len(numbers) == 2:
		m.dayFirst = on(numbers[1], month, numbers[0])
		m.monthFirst = m.dayFirst
	case month > 0 || len(numbers) != 3:
	case numbers[0] > 31:
		m.dayFirst = on(numbers[0], numbers[1], numbers[2])
		m.monthFirst = m.dayFirst
	case strings.Count(text, ".") >= 2: // no one puts the month first between full stops
		m.dayFirst = on(numbers[2], numbers[1], numbers[0])
		m.monthFirst = m.dayFirst
	default:
		m.dayFirst, m.monthFirst = on(numbers[2], numbers[1], numbers[0]), on(numbers[2], numbers[0], numbers[1])
	}
	return m
}

// readClock returns a nil zone for a time of day that does not exist.
func readClock(parts []string, zone *time.Location) (time.Duration, *time.Location) {
	number := func(i int) int {
		n, _ := strconv.Atoi(parts[i])
		return n
	}
	hour := number(2)
	switch parts[1] + parts[5] + parts[6] {
	case "a", "上午":
		hour %= 12
	case "p", "下午":
		hour = hour%12 + 12
	}
	if offset := number(9)*3600 + number(10)*60; parts[8] == "-" {
		zone = time.FixedZone("", -offset)
	} else if parts[7]+parts[8] != "" {
		zone = time.FixedZone("", offset)
	}
	if hour > 23 || number(3) > 59 || number(4) > 59 {
		return 0, nil
	}
	return time.Duration(hour*3600+number(3)*60+number(4)) * time.Second, zone
}

// readDateParts returns a date's numbers, and its month if that is written as an English word.
func readDateParts(text string) (numbers []int, month int) {
	months := strings.Fields("jan feb mar apr may jun jul aug sep oct nov dec")
	for _, part := range datePartPattern().FindAllString(text, -1) {
		if n, err := strconv.Atoi(part); err == nil {
			numbers = append(numbers, n)
		} else if i := slices.Index(months, part[:min(len(part), 3)]); i >= 0 {
			month = i + 1
		}
	}
	return numbers, month
}

// sure returns the moment if it has just one reading.
func (m moment) sure() (time.Time, bool) {
	if m.dayFirst.IsZero() {
		return m.monthFirst, !m.monthFirst.IsZero()
	}
	return m.dayFirst, m.monthFirst.IsZero() || m.monthFirst.Equal(m.dayFirst)
}

// Deadline reads a time that a teacher typed. It lasts to the end of its day or, like 23:59, of its minute.
func Deadline(text string, zone *time.Location) (time.Time, error) {
	m := readMoment(text, zone)
	at, sure := m.sure()
	switch {
	case !sure:
		return time.Time{}, i18n.Errorf("%q is not clear as a time. Write it as 2027-03-01 23:59, with a zone such as +08:00 if need be", text)
	case !m.hasClock:
		return at.AddDate(0, 0, 1).Add(-time.Second), nil
	case !m.hasSeconds:
		return at.Add(time.Minute - time.Second), nil
	}
	return at, nil
}
