async function t(r){let a=new Uint8Array(await r.arrayBuffer());return btoa(Array.from(a,n=>String.fromCharCode(n)).join(""))}export{t as a};
