@echo off
rem Starts Paydirt's JVM on Windows.
setlocal
set "PAYDIRT_JAVA=java"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "PAYDIRT_JAVA=%JAVA_HOME%\bin\java.exe"
if "%PAYDIRT_JAVA%"=="java" (
    where /q java || (
        echo paydirt: Java 17 or later is needed; install it, or set JAVA_HOME 1>&2
        exit /b 1
    )
)
rem The JVM's own warnings would otherwise go to stdout, into the data.
"%PAYDIRT_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr %JAVA_OPTS% %PAYDIRT_JAVA_OPTS% -jar "%~dp0..\lib\paydirt.jar" %*
exit /b %ERRORLEVEL%
