from gbclass.cli import main

main()
