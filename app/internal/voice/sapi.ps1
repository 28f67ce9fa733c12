# Windows' speaker. It reads one request a line, and ends each answer with "done" or "failed":
#   list                  answers "voice NUMBER LOCALE" for each voice
#   NUMBER PERCENT TEXT   speaks at that volume, until the text is over or the next line comes
# An empty line only interrupts, and has no answer.
#
# This goes on a command line as one line: end each statement with a semicolon,
# give a comment a line of its own, and use no double quote.
$ErrorActionPreference = 'Stop';
$requests = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8);
$speaker = New-Object -ComObject SAPI.SpVoice;
$speaker.Rate = -1;
$async = 1; $purge = 2; $notXml = 16;

function Send-Line($line) { [Console]::Out.WriteLine($line); [Console]::Out.Flush(); };

# The user's own voice goes first. Those of the Settings app are in a list that SAPI does not look at by itself.
function Get-Voices {
    try { $speaker.Voice; } catch { };
    try {
        $oneCore = New-Object -ComObject SAPI.SpObjectTokenCategory;
        [void]$oneCore.SetId('HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices', $false);
        foreach ($token in $oneCore.EnumerateTokens()) { $token; };
    } catch { };
    try { foreach ($token in $speaker.GetVoices()) { $token; }; } catch { };
};

$next = $requests.ReadLineAsync();
while ($null -ne ($request = $next.Result)) {
    $next = $requests.ReadLineAsync();
    if ($request.Length -eq 0) { continue; };
    try {
        if ($request -eq 'list') {
            $voices = @(Get-Voices);
            for ($number = 0; $number -lt $voices.Count; $number++) {
                try {
                    $id = [Convert]::ToInt32($voices[$number].GetAttribute('Language').Split(';')[0], 16);
                    Send-Line ('voice ' + $number + ' ' + [Globalization.CultureInfo]::GetCultureInfo($id).Name);
                } catch { };
            };
        } else {
            $number, $percent, $text = $request -split ' ', 3;
            $speaker.Voice = $voices[[int]$number];
            $speaker.Volume = [int]$percent;
            [void]$speaker.Speak($text, $async + $notXml);
            do { $over = $speaker.WaitUntilDone(20); } until ($over -or $next.IsCompleted);
            if (-not $over) { [void]$speaker.Speak('', $async + $purge); } elseif ($speaker.Status.LastHResult -lt 0) { throw; };
        };
        Send-Line 'done';
    } catch { Send-Line 'failed'; };
};
