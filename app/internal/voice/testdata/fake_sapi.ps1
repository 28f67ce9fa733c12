# Stands in for SAPI's COM objects, and tells the test the voice, the volume, the flags and the text of each Speak.
class Token {
    [string]$Name; [string]$Language
    [string]GetAttribute($attribute) { return $this.$attribute }
}
class Category {
    [string]$Id
    SetId($id, $create) { $this.Id = $id }
    [object]EnumerateTokens() {
        if ($this.Id -notmatch 'Speech_OneCore') { throw 'no such category' }
        return @([Token]@{ Name = 'Nameless' }, [Token]@{ Name = 'Mark'; Language = '409' }, [Token]@{ Name = 'Frank'; Language = '413' })
    }
}
class Speaker {
    $Rate; $Volume; $Text
    $Voice = [Token]@{ Name = 'Zira'; Language = '409;9' }
    $Status = @{ LastHResult = 0 }
    $Ears = [IO.StreamWriter]::new([Net.Sockets.TcpClient]::new('127.0.0.1', $env:SAPI_PORT).GetStream())
    [object]GetVoices() { return @($this.Voice) }
    [int]Speak($text, $flags) {
        $this.Text = $text
        if ($text -eq 'fail') { $this.Status.LastHResult = -1 }
        $this.Ears.WriteLine($this.Voice.Name + ' ' + $this.Volume + ' ' + $flags + ' ' + $text)
        $this.Ears.Flush()
        return 1
    }
    [bool]WaitUntilDone($milliseconds) { return $this.Text -in '', 'brief', 'fail' }
}
function New-Object($TypeName, $ArgumentList, $ComObject) {
    switch ($ComObject) {
        'SAPI.SpVoice' { return [Speaker]::new() }
        'SAPI.SpObjectTokenCategory' { return [Category]::new() }
    }
    Microsoft.PowerShell.Utility\New-Object $TypeName $ArgumentList
}
