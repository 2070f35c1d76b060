// Package charset is on its way to classroom/internal/charset.
package charset

import "loopquiz/classroom/internal/charset"

type Legacy = charset.Legacy
