package sheet

import "loopquiz/classroom/internal/sheet"

const shortFence = 3

var startsAnotherPart = sheet.StartsAnotherPart
