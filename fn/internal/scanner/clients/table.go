package clients

import (
	"github.com/rolefit/rolefit/fn/internal/scan"
)

// This file is all that is known of client-go and controller-runtime. A change to it
// needs a new scanner.Version.

const (
	clientGo   = "k8s.io/client-go"
	ctrl       = "sigs.k8s.io/controller-runtime/pkg"
	ctrlClient = ctrl + "/client"
	ctrlUtil   = ctrl + "/controller/controllerutil"
	metaV1     = "k8s.io/apimachinery/pkg/apis/meta/v1"
	apiRuntime = "k8s.io/apimachinery/pkg/runtime"

	// generatedClient and generatedInformer are the packages that client-gen and informer-gen write.
	generatedClient   = `/typed/[^/]+/v\d\w*|` + clientGo + `/gentype`
	generatedInformer = `/informers/(externalversions/)?[^/]+/v\d\w*`
)

var (
	// isLibrary matches the packages that the tables below represent, and large ones that make no calls.
	isLibrary = matcher(`^(k8s\.io/(api|apimachinery|client-go|apiserver|component-base|klog|kube-openapi|utils|apiextensions-apiserver/pkg/apis)` +
		`|sigs\.k8s\.io/(controller-runtime|yaml|json|structured-merge-diff)|golang\.org|google\.golang\.org|go\.uber\.org/zap|go\.opentelemetry\.io|github\.com/go-logr)(/|$)` +
		`|(` + generatedClient + `|` + generatedInformer + `|/listers/[^/]+/v\d\w*|/informers/externalversions(/[^/]+)?|/clientset/versioned)$`)

	isGeneratedClient = matcher(`(` + generatedClient + `)$`)

	// isClientPackage matches the libraries through which requests are made.
	isClientPackage = matcher(`^(` + clientGo + `|sigs\.k8s\.io/controller-runtime)(/|$)|/(typed|informers|clientset)/`)

	// isEntered matches the libraries' functions that are read like the program's own. The
	// compiler inlines them at times, so the rules have to match what is inside them.
	isEntered = matcher(`^` + ctrlUtil + `\.|^` + ctrl + `/source\.(Typed)?Kind$` +
		`|` + generatedInformer + `\.(New\w+|\(\*\w+\)\.(Informer|Lister))$` +
		`|-fm$` + // a method value
		// Constructors are read for the types of their results.
		`|(` + generatedClient + `|/informers(/externalversions)?|/tools/(record|events)|/pkg/(manager|cluster|client|cache))\.[nN]ew\w*$`)

	// isSkipped matches the program's own functions that generators write.
	isSkipped = matcher(`\.(DeepCopy\w*|Marshal\w*|Unmarshal\w*|XXX_\w+|Size|String|GoString)$|^(schema_|autoConvert_|Convert_|GetOpenAPIDefinitions)`)
)

// action is what a call does to an object.
type action struct {
	use         scan.Use
	verb        string
	subresource string
	// starter is what a watch waits for.
	starter starter
}

func watch(s starter) action { return action{use: scan.Watch, starter: s} }

func request(verb, subresource string) action {
	return action{use: scan.Request, verb: verb, subresource: subresource}
}

// starter is a kind of call that starts the watches which were set up before it.
type starter int

const (
	atOnce starter = iota
	completeBuilder
	watchSource
	startFactory
	runInformer
)

// starters are matched against a function, or an interface and its method.
var starters = map[starter]func(string) bool{
	completeBuilder: matcher(`/builder\.\(\*(Typed)?Builder\)\.(Complete|Build)$`),
	watchSource:     matcher(`Controller\)?\.Watch$|\.WatchesRawSource$`),
	startFactory:    matcher(`InformerFactory\)?\.Start$`),
	runInformer:     matcher(`/tools/cache\..*\.Run(WithContext)?$`),
}

// typedMethods are those of a generated client, such as PodInterface, which is for one kind.
var typedMethods = map[string]action{
	"Get":              request("get", ""),
	"List":             request("list", ""),
	"Watch":            request("watch", ""),
	"Create":           request("create", ""),
	"Update":           request("update", ""),
	"Patch":            request("patch", ""),
	"Apply":            request("patch", ""),
	"Delete":           request("delete", ""),
	"DeleteCollection": request("deletecollection", ""),

	"UpdateStatus":              request("update", "status"),
	"ApplyStatus":               request("patch", "status"),
	"PatchStatus":               request("patch", "status"),
	"GetScale":                  request("get", "scale"),
	"UpdateScale":               request("update", "scale"),
	"ApplyScale":                request("patch", "scale"),
	"GetLogs":                   request("get", "log"),
	"ProxyGet":                  request("get", "proxy"),
	"Evict":                     request("create", "eviction"),
	"EvictV1":                   request("create", "eviction"),
	"EvictV1beta1":              request("create", "eviction"),
	"Bind":                      request("create", "binding"),
	"CreateToken":               request("create", "token"),
	"UpdateApproval":            request("update", "approval"),
	"UpdateEphemeralContainers": request("update", "ephemeralcontainers"),
	"UpdateResize":              request("update", "resize"),
	"Search":                    request("list", ""),
	"SearchWithContext":         request("list", ""),
	"CreateWithEventNamespace":  request("create", ""),
	"Finalize":                  request("update", "finalize"),
}

// objectMethods take an object of any kind: those of controller-runtime's client and
// cache, and that through which a generated informer starts.
var objectMethods = map[string]action{
	"Get":         {use: scan.CachedRead, verb: "get"},
	"List":        {use: scan.CachedRead, verb: "list"},
	"Watch":       request("watch", ""),
	"Create":      request("create", ""),
	"Update":      request("update", ""),
	"Patch":       request("patch", ""),
	"Apply":       request("patch", ""),
	"Delete":      request("delete", ""),
	"DeleteAllOf": request("deletecollection", ""),
	"IndexField":  watch(atOnce),
	"GetInformer": watch(atOnce),
	"InformerFor": watch(startFactory),
}

// informerMethods are those of a generated informer, such as PodInformer.
var informerMethods = map[string]action{"Informer": watch(startFactory), "Lister": watch(startFactory)}

// recorderMethods are those of either package's EventRecorder.
var recorderMethods = map[string]bool{"Event": true, "Eventf": true, "AnnotatedEventf": true}

// originMethods return a client or a writer, and tell what it is for.
var originMethods = map[string]origin{
	"GetClient":    {reads: cached},
	"GetCache":     {reads: cached},
	"GetAPIReader": {reads: uncached},
	"Status":       {subresource: "status"},
}

// effect is what a library function does.
type effect int

const (
	// watchesObject: the object among its arguments gets an informer.
	watchesObject effect = iota + 1
	// ownsObject: its first argument becomes an owner that blocks deletion.
	ownsObject
	makesUncachedClient
	// configuresCache: the program has a cache, and a list of objects names what bypasses it.
	configuresCache
	makesRawRequest
)

var functions = []struct {
	matches func(string) bool
	effect  effect
	starter starter
}{
	{matcher(`^` + clientGo + `/tools/cache\.(New\w*(Informer|Reflector)(WithOptions)?|newInformer)$`), watchesObject, runInformer},
	{matcher(`^` + ctrl + `/builder\.\(\*(Typed)?Builder\)\.(For|Owns|Watches|WatchesMetadata)$`), watchesObject, completeBuilder},
	{matcher(`/informers(/externalversions)?\.\(\*sharedInformerFactory\)\.InformerFor$`), watchesObject, startFactory},
	{matcher(`^(` + ctrlUtil + `\.SetControllerReference|` + metaV1 + `\.NewControllerRef)$`), ownsObject, atOnce},
	{matcher(`^` + ctrlClient + `\.New(WithWatch)?$`), makesUncachedClient, atOnce},
	{matcher(`^` + ctrl + `/(manager|cluster)\.New$`), configuresCache, atOnce},
	{matcher(`^` + clientGo + `/rest\.\(\*Request\)\.(Resource|SubResource|AbsPath|RequestURI)$`), makesRawRequest, atOnce},
	{matcher(`^` + clientGo + `/(dynamic\.\(\*dynamicResourceClient\)|metadata\.\(\*client\))\.[A-Z]`), makesRawRequest, atOnce},
	{matcher(`^` + clientGo + `/(dynamic|metadata)\.\(\*\w+\)\.Resource$`), makesRawRequest, atOnce},
}

type field struct{ pkg, owner, name string }

// watchFields hold an object that gets an informer.
var watchFields = map[field]starter{
	{ctrl + "/builder", "ForInput", "object"}:   completeBuilder,
	{ctrl + "/builder", "OwnsInput", "object"}:  completeBuilder,
	{ctrl + "/builder", "WatchesInput", "obj"}:  completeBuilder,
	{ctrl + "/source", "Kind", "Type"}:          watchSource,
	{ctrl + "/internal/source", "Kind", "Type"}: watchSource,
}

// bypassField lists the objects that a cached client reads from the API server.
var bypassField = field{ctrlClient, "CacheOptions", "DisableFor"}

var irregularPlurals = map[string]string{"PodMetrics": "pods", "NodeMetrics": "nodes"}
