from banmen.cli.main import main

main()
