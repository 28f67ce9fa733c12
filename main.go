package main
import ("os";"dinotable/app")
func main(){ os.Exit(app.Run(os.Args[1:])) }
