@echo off
rem Double-click this file on Windows to start Crowflies. Any options go on to start.py.
setlocal
title Crowflies

if not exist "%~dp0start.py" (
  echo Unpack the whole ZIP file first: right-click it, and choose Extract All.
  pause
  exit /b 1
)

rem Each name is tried, since "python" may be only an advertisement for the Microsoft Store.
set "found="
python -c "" >nul 2>&1
if %errorlevel% equ 0 set "found=python"
py -3 -c "" >nul 2>&1
if %errorlevel% equ 0 set "found=py -3"
if not defined found (
  echo Crowflies needs Python 3.11 or later, and this computer has no Python.
  echo Install it from https://www.python.org/downloads/ and start Crowflies again.
  pause
  exit /b 1
)

%found% "%~dp0start.py" %*
if %errorlevel% neq 0 (
  pause
  exit /b 1
)
