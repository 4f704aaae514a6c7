<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-chalkproof">
    <comment>Chalkproof problem</comment>
    <comment xml:lang="zh_CN">Chalkproof 题目</comment>
    <sub-class-of type="application/zip"/>
    <icon name="chalkproof"/>
    <glob pattern="*.chalkproof"/>
  </mime-type>
</mime-info>
