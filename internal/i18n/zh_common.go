package i18n

var zhCommon = catalogue{
	{"%s and %s", "%s 和 %s"},
	{", ", "、"},
	{"%s: no such file or folder", "%s：没有这个文件或文件夹"},
	{"%s: permission denied", "%s：没有权限"},
	{"%s: is a folder, not a file", "%s：这是文件夹，不是文件"},
	{"%s: the disk is full", "%s：磁盘已满"},
}
