# Drops the JVM's warnings that code which is not ours left an exception unchecked: the JDK's own
# font code, and miniquad after the echo, which throws none.

function finish() {
    if (warning !~ /^[^\n]*(CallVoidMethod\n|\n\tat sun\.font\.)/) printf "%s", warning
    warning = ""
}

warning && /^(\t|Native frames|[VCJj] |$)/ { warning = warning $0 "\n"; next }
{ finish() }
/^WARNING.*without checking exceptions/ { warning = $0 "\n"; next }
{ print; fflush() }
END { finish() }
