from trtdoctor.cli import main

main()
